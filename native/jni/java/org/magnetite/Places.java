package org.magnetite;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.UUID;
import org.apache.mxnet.MXNetError;

/**
 * Where a file can be: at a path, as text, a {@link File} or a {@link Path}; at a URL or a URI; in
 * a stream; or at {@code s3://} or {@code hdfs://}. What is not a local file goes through a
 * temporary one, so that it takes no second copy in memory.
 */
final class Places {
  /** Work on a local file. */
  interface Reader<T> {
    T read(String file) throws IOException;
  }

  interface Writer {
    void write(String file) throws IOException;
  }

  /** A service that holds files. An upload replaces the old file atomically. */
  interface Remote {
    void download(String address, OutputStream target) throws IOException;

    void upload(Path source, String address) throws IOException;
  }

  private interface Work<T> {
    T run() throws IOException;
  }

  private Places() {}

  /** Errors name the function {@code name} and the place. */
  static <T> T read(String name, Object place, Reader<T> reader) {
    return attempt(
        name,
        place,
        () ->
            isLocal(place)
                ? reader.read(local(place))
                : throughTemporary(file -> {
                  try (OutputStream copy = Files.newOutputStream(Path.of(file))) {
                    download(place, copy);
                  }
                  return reader.read(file);
                }));
  }

  /** Streams stay open. */
  static void write(String name, Object place, Writer writer) {
    Reader<Void> work =
        file -> {
          writer.write(file);
          if (!isLocal(place)) {
            upload(Path.of(file), place);
          }
          return null;
        };
    attempt(name, place, () -> isLocal(place) ? work.read(local(place)) : throughTemporary(work));
  }

  static String describe(Object place) {
    return switch (place) {
      case InputStream _, OutputStream _ -> "the stream";
      case CharSequence _, File _, Path _, URL _, URI _ -> place.toString();
      case null, default -> Errors.describe(place);
    };
  }

  private static boolean isLocal(Object place) {
    return switch (place) {
      case File _ -> true;
      case Path path -> path.getFileSystem() == FileSystems.getDefault();
      case URL _, URI _ -> place.toString().startsWith("file:");
      case CharSequence text ->
          !text.toString().matches("(?s)(jar:file:|(?!file:)[a-z][a-z0-9+.-]+://).*");
      case null, default -> false;
    };
  }

  static String local(Object place) {
    if (!isLocal(place)) {
      throw new MXNetError("needs a path, not " + Errors.describe(place));
    }
    String text = place.toString();
    if (place instanceof URL || place instanceof URI) {
      // Unlike Path.of, this does not depend on the locale.
      String path = text.replaceFirst("^file:(//(localhost)?(?=/))?", "").replace("+", "%2B");
      return new File(URLDecoder.decode(path, StandardCharsets.UTF_8)).getPath();
    }
    return place instanceof CharSequence ? text.replaceFirst("^file://", "") : text;
  }

  private static void download(Object place, OutputStream target) throws IOException {
    switch (place) {
      case InputStream stream -> stream.transferTo(target);
      case Path path -> Files.copy(path, target);
      case URL url -> {
        try (InputStream stream = url.openStream()) {
          stream.transferTo(target);
        }
      }
      case CharSequence _, URI _ when place.toString().startsWith("jar:") ->
          download(URI.create(place.toString()).toURL(), target);
      case null, default -> remote(place).download(address(place), target);
    }
  }

  private static void upload(Path source, Object place) throws IOException {
    switch (place) {
      case OutputStream stream -> {
        Files.copy(source, stream);
        stream.flush();
      }
      case Path path -> {
        Path draft = path.resolveSibling("." + UUID.randomUUID());
        try {
          Files.move(Files.copy(source, draft), path, REPLACE_EXISTING);
        } finally {
          Files.deleteIfExists(draft);
        }
      }
      case null, default -> remote(place).upload(source, address(place));
    }
  }

  /** Text is taken as it is, but a URI has escapes. */
  private static String address(Object place) {
    return place instanceof URI uri
        ? uri.getScheme() + ":" + uri.getSchemeSpecificPart()
        : place.toString();
  }

  private static Remote remote(Object place) {
    boolean isAddress = place instanceof CharSequence || place instanceof URI;
    return switch (isAddress ? place.toString().split(":")[0] : "") {
      case "s3" -> {
        require("software.amazon.awssdk.services.s3.S3Client", "software.amazon.awssdk:s3");
        yield new S3Files();
      }
      case "hdfs" -> {
        String both =
            "org.apache.hadoop:hadoop-client-api and org.apache.hadoop:hadoop-client-runtime";
        require("org.apache.hadoop.fs.FileSystem", both);
        require("org.apache.hadoop.shaded.com.ctc.wstx.io.SystemId", both);
        yield new HadoopFiles();
      }
      default ->
          throw new MXNetError(
              "needs a path, a stream, an s3:// or hdfs:// address, or a URL object to read");
    };
  }

  private static void require(String type, String dependency) {
    try {
      Class.forName(type, false, Places.class.getClassLoader());
    } catch (ClassNotFoundException _) {
      throw new MXNetError("add " + dependency + " to your dependencies to use this address");
    }
  }

  /** The folder is private to the user, which a file that replaces another would not be. */
  private static <T> T throughTemporary(Reader<T> work) throws IOException {
    Path file = Files.createTempDirectory("magnetite").resolve("contents");
    try {
      return work.read(file.toString());
    } finally {
      Files.deleteIfExists(file);
      Files.delete(file.getParent());
    }
  }

  private static <T> T attempt(String name, Object place, Work<T> work) {
    String label = name + ": " + describe(place);
    try {
      return work.run();
    } catch (MXNetError cause) {
      throw Errors.named(label, cause);
    } catch (CharacterCodingException _) {
      throw new MXNetError(label + ": it is not UTF-8 text");
    } catch (IOException | IllegalArgumentException cause) {
      String reason =
          cause.getClass().getSimpleName() + ": " + Objects.toString(cause.getMessage(), "");
      throw (MXNetError) new MXNetError(label + ": " + reason).initCause(cause);
    }
  }
}
