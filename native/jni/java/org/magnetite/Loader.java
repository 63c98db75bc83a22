package org.magnetite;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Loads the native library from the class path. */
final class Loader {
  private Loader() {}

  /** Each class loader loads a private copy, since the JVM ties a library's file to one loader. */
  @SuppressWarnings("restricted")
  static void load() {
    String name = System.mapLibraryName("magnetite");
    try (InputStream library = Loader.class.getResourceAsStream(name)) {
      if (library == null) {
        throw new UnsatisfiedLinkError(
            "org/magnetite/" + name + " is not on the class path. Run `lein compile` to build it.");
      }
      Path copy = Files.createTempFile(null, name);
      try {
        try (OutputStream out = Files.newOutputStream(copy)) {
          library.transferTo(out);
        }
        System.load(copy.toAbsolutePath().toString());
      } finally {
        copy.toFile().delete();
      }
    } catch (IOException cause) {
      throw new UncheckedIOException("cannot copy " + name + " to the temporary folder", cause);
    }
  }
}
