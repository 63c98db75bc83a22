package org.magnetite;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** Finds the native library on the class path, and loads it through the first folder that works. */
final class Loader {
  private static final String FILE = System.mapLibraryName("magnetite");

  private Loader() {}

  @SuppressWarnings("restricted")
  static void load() {
    URL library = find();
    StringBuilder failures = new StringBuilder();
    for (String folder : folders()) {
      try (LibraryCopy copy = new LibraryCopy(Path.of(folder), FILE)) {
        System.load(copy.fill(library).toString());
        return;
      } catch (IOException | InvalidPathException | UnsatisfiedLinkError cause) {
        failures.append("\n  ").append(folder).append(": ").append(cause);
      }
    }
    throw new UnsatisfiedLinkError(
        """
        Magnetite cannot load %s through any of these folders:%s
        If the folders are at fault, set -Djava.io.tmpdir to one that is writable and not noexec.\
        """
            .formatted(library, failures));
  }

  /** A library that was built from source comes before those of a release. */
  private static URL find() {
    URL built = Loader.class.getResource(FILE);
    if (built != null) {
      return built;
    }
    String platform = Platform.name();
    URL released = Loader.class.getResource(platform + "/" + FILE);
    if (released != null) {
      return released;
    }
    throw new UnsatisfiedLinkError(
        """
        Magnetite has no native library for %s: org/magnetite/%1$s/%s is not on the class path. \
        To build one, run scripts/build-native in Magnetite's source on this machine, and add \
        its target/resources to the class path.\
        """
            .formatted(platform, FILE));
  }

  /** On Windows any user could make the last two, and then swap a file in them. */
  private static List<String> folders() {
    String temporary = System.getProperty("java.io.tmpdir");
    String home = System.getProperty("user.home");
    return File.separatorChar == '/'
        ? List.of(temporary, home, "/var/tmp", "/dev/shm")
        : List.of(temporary, home);
  }
}
