package org.magnetite;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * A file that holds the native library while it is being loaded. Only its user can open it. It is
 * never shared, so JVMs cannot race for it, and the JVM ties a library's file to one class loader.
 */
final class LibraryCopy implements AutoCloseable {
  private static final String PREFIX = "magnetite-copy-";

  /** Any younger copy may be one that another JVM is about to load. */
  private static final long ABANDONED_AFTER_MILLIS = 60_000;

  private final Path path;

  LibraryCopy(Path folder, String name) throws IOException {
    path = Files.createTempFile(folder, PREFIX, name).toAbsolutePath();
    deleteAbandoned(name);
  }

  /** Writes the library, and checks what was written if a jar gives a checksum. */
  Path fill(URL library) throws IOException {
    URLConnection source = library.openConnection();
    source.setUseCaches(false);
    try (InputStream in = source.getInputStream()) {
      // Files.copy would replace the file, and so lose its permissions.
      try (OutputStream out = Files.newOutputStream(path)) {
        in.transferTo(out);
      }
      if (source instanceof JarURLConnection jar) {
        verify(jar.getJarEntry().getCrc());
      }
    }
    return path;
  }

  /** Java reads a jar's entry without looking at its checksum. */
  private void verify(long expected) throws IOException {
    CRC32 found = new CRC32();
    try (InputStream in = new CheckedInputStream(Files.newInputStream(path), found)) {
      in.transferTo(OutputStream.nullOutputStream());
    }
    if (found.getValue() != expected) {
      throw new IOException(
          "the library is damaged: its CRC-32 is %08x, and its jar says %08x"
              .formatted(found.getValue(), expected));
    }
  }

  /** A killed JVM may leave its copy, and Windows cannot delete one until its JVM has ended. */
  private void deleteAbandoned(String name) {
    // By the folder's own clock, which may be a server's.
    long now = path.toFile().lastModified();
    File folder = path.toFile().getParentFile();
    if (folder.list() instanceof String[] entries) {
      for (String entry : entries) {
        if (entry.startsWith(PREFIX) && entry.endsWith(name)) {
          File copy = new File(folder, entry);
          if (now - copy.lastModified() > ABANDONED_AFTER_MILLIS) {
            copy.delete();
          }
        }
      }
    }
  }

  @Override
  public void close() {
    path.toFile().delete();
  }
}
