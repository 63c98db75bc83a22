package org.magnetite;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Names this JVM's platform as {@code scripts/cross-build} does, such as linux-musl-aarch64. */
final class Platform {
  private Platform() {}

  static String name() {
    return system() + "-" + processor();
  }

  private static String system() {
    String name = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    if (name.startsWith("windows")) {
      return "windows";
    } else if (name.startsWith("mac")) {
      return "macos";
    }
    return name.equals("linux") && linksMusl(Path.of("/proc/self/exe")) ? "linux-musl" : name;
  }

  private static String processor() {
    String name = System.getProperty("os.arch");
    return name.equals("amd64") ? "x86_64" : name;
  }

  /** A program names its dynamic linker in its first page. */
  static boolean linksMusl(Path program) {
    try (InputStream bytes = Files.newInputStream(program)) {
      return new String(bytes.readNBytes(4096), StandardCharsets.ISO_8859_1).contains("/ld-musl-");
    } catch (IOException _) {
      // A sandbox may hide /proc, and glibc is the more common.
      return false;
    }
  }
}
