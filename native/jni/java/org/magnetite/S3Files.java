package org.magnetite;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.CompletedPart;

/** {@code s3://bucket/key}, with the AWS SDK's own settings for the region and the credentials. */
final class S3Files implements Places.Remote {
  private static final long LEAST_PART = 16 << 20;
  private static final int MOST_PARTS = 10_000;

  private record Location(String bucket, String key) {
    static Location of(String address) {
      String[] parts = address.substring("s3://".length()).split("/", 2);
      if (parts.length < 2 || parts[1].isEmpty()) {
        throw new IllegalArgumentException("the address must be s3://bucket/key");
      }
      return new Location(parts[0], parts[1]);
    }
  }

  @Override
  public void download(String address, OutputStream target) throws IOException {
    Location at = Location.of(address);
    try (S3Client client = S3Client.create();
        InputStream object = client.getObject(get -> get.bucket(at.bucket).key(at.key))) {
      object.transferTo(target);
    } catch (SdkException cause) {
      throw new IOException(cause.getMessage(), cause);
    }
  }

  /** In parts, since one request takes at most 5 GB. The object appears only when all are there. */
  @Override
  public void upload(Path source, String address) throws IOException {
    Location at = Location.of(address);
    try (S3Client client = S3Client.create()) {
      String id =
          client.createMultipartUpload(start -> start.bucket(at.bucket).key(at.key)).uploadId();
      try {
        List<CompletedPart> parts = uploadParts(client, source, at, id);
        client.completeMultipartUpload(end ->
            end.bucket(at.bucket)
                .key(at.key)
                .uploadId(id)
                .multipartUpload(all -> all.parts(parts)));
      } catch (IOException | SdkException cause) {
        try {
          client.abortMultipartUpload(abort -> abort.bucket(at.bucket).key(at.key).uploadId(id));
        } catch (SdkException second) {
          cause.addSuppressed(second);
        }
        throw cause;
      }
    } catch (SdkException cause) {
      throw new IOException(cause.getMessage(), cause);
    }
  }

  private static List<CompletedPart> uploadParts(
      S3Client client, Path source, Location at, String id) throws IOException {
    long size = Files.size(source);
    long length = Math.max(LEAST_PART, Math.ceilDiv(size, MOST_PARTS));
    List<CompletedPart> parts = new ArrayList<>();
    try (InputStream bytes = Files.newInputStream(source)) {
      while (parts.size() * length < size) {
        int number = parts.size() + 1;
        RequestBody body = RequestBody.fromBytes(bytes.readNBytes(Math.toIntExact(length)));
        String tag =
            client
                .uploadPart(
                    part -> part.bucket(at.bucket).key(at.key).uploadId(id).partNumber(number),
                    body)
                .eTag();
        parts.add(CompletedPart.builder().partNumber(number).eTag(tag).build());
      }
    }
    return parts;
  }
}
