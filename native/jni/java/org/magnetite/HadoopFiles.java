package org.magnetite;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;

/** {@code hdfs://host:port/path}, with the Hadoop settings that are on the class path. */
final class HadoopFiles implements Places.Remote {
  private final Configuration settings = new Configuration();

  @Override
  public void download(String address, OutputStream target) throws IOException {
    Path path = new Path(address);
    try (InputStream file = path.getFileSystem(settings).open(path)) {
      file.transferTo(target);
    }
  }

  @Override
  public void upload(java.nio.file.Path source, String address) throws IOException {
    Path path = new Path(address);
    Path draft = path.suffix("." + UUID.randomUUID());
    FileSystem system = path.getFileSystem(settings);
    try {
      try (OutputStream file = system.create(draft, false)) {
        Files.copy(source, file);
      }
      // FileSystem's own rename cannot replace a file.
      FileContext.getFileContext(system.getUri(), settings)
          .rename(draft, path, Options.Rename.OVERWRITE);
    } finally {
      system.delete(draft, false);
    }
  }
}
