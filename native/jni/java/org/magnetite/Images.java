package org.magnetite;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBufferByte;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.apache.mxnet.MXNetError;

/** Pictures as arrays of shape (height, width, channels), with values from 0 to 255. */
public final class Images {
  private static final long MOST_PIXELS = 1 << 28;

  /**
   * The steps down and across for Exif's first four orientations. The others swap the axes first.
   */
  private static final int[][] STEPS = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};

  private Images() {}

  /** Red, green and blue as uint8, the way up that the camera noted. */
  public static NDArray read(Object place) {
    return Places.read(
        "read-image",
        place,
        file -> {
          try (Scope scope = Scope.open();
              InputStream bytes = new FileInputStream(file)) {
            int turn = Exif.orientation(bytes) - 1;
            NDArray stored = fromImage(decode(new File(file)));
            NDArray turned = turn < 4 ? stored : Operator.named("swapaxes").apply(stored, 0, 1);
            List<?> index =
                Arrays.stream(STEPS[turn % 4])
                    .mapToObj(step -> Arrays.asList(null, null, step))
                    .toList();
            NDArray upright = Views.view("read-image", turned, index).copy();
            scope.spare(upright);
            return upright;
          }
        });
  }

  private static BufferedImage decode(File file) throws IOException {
    try (ImageInputStream stream = new FileImageInputStream(file)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
      if (!readers.hasNext()) {
        throw new MXNetError("it is not a JPEG, PNG, GIF, BMP or TIFF picture");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(stream);
        long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
        if (pixels > MOST_PIXELS) {
          throw new MXNetError("it claims " + pixels + " pixels; the limit is " + MOST_PIXELS);
        }
        // The JPEG reader only warns, and fills the rest with grey.
        reader.addIIOReadWarningListener((_, warning) -> {
          if (warning.startsWith("Truncated")) {
            throw new MXNetError("the picture ends too soon");
          }
        });
        return reader.read(0);
      } finally {
        reader.dispose();
      }
    }
  }

  /** Red, green and blue as uint8. Transparency is dropped. */
  public static NDArray fromImage(BufferedImage image) {
    int width = image.getWidth();
    // getRGB would brighten greys, which it takes to be linear.
    boolean isGrey =
        image.getColorModel() instanceof ComponentColorModel model
            && model.getColorSpace().getType() == ColorSpace.TYPE_GRAY
            && model.getComponentSize(0) >= 8;
    int excess = image.getColorModel().getComponentSize(0) - 8;
    byte[] bytes = new byte[Math.multiplyExact(3 * width, image.getHeight())];
    int[] row = new int[width];
    for (int y = 0, at = 0; y < image.getHeight(); y++) {
      for (int pixel :
          isGrey
              ? image.getRaster().getSamples(0, y, width, 1, 0, row)
              : image.getRGB(0, y, width, 1, row, 0, width)) {
        for (int shift = 16; shift >= 0; shift -= 8) {
          bytes[at++] = (byte) (pixel >> (isGrey ? excess : shift));
        }
      }
    }
    return Writes.create(bytes, List.of(image.getHeight(), width, 3), Map.of("dtype", DType.UINT8));
  }

  /** From one channel, three, or no axis for them. Values are rounded, and limited to 0 to 255. */
  public static BufferedImage toImage(NDArray array) {
    Shape shape = array.facts("to-image").shape();
    long channels = shape.length() == 2 ? 1 : shape.length() == 3 ? shape.get(2) : 0;
    if (channels != 1 && channels != 3
        || array.size() == 0
        || array.size() / channels > MOST_PIXELS) {
      throw new MXNetError(
          "to-image: needs shape (height, width, 1 or 3) with 1 to "
              + MOST_PIXELS
              + " pixels, not "
              + shape);
    }
    try (Scope _ = Scope.open()) {
      NDArray levels = Operator.named("cast").apply(array, DType.FLOAT32);
      levels = Operator.named("round").apply(Operator.named("clip").apply(levels, 0, 255));
      NDArray bytes = Operator.named("cast").apply(levels, DType.UINT8);
      int type = channels == 1 ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_3BYTE_BGR;
      BufferedImage image = new BufferedImage((int) shape.get(1), (int) shape.get(0), type);
      NDArray stored = channels == 1 ? bytes : Operator.named("reverse").apply(bytes, 2);
      new Contents("to-image", stored)
          .copyTo(((DataBufferByte) image.getRaster().getDataBuffer()).getData());
      return image;
    }
  }

  /** Writes a PNG, which replaces an old file atomically. */
  public static void write(Object place, NDArray array) {
    BufferedImage image = toImage(array);
    Places.write(
        "write-png",
        place,
        file -> {
          Path draft = Path.of(file).resolveSibling("." + UUID.randomUUID());
          try {
            try (var stream = Files.newOutputStream(draft)) {
              ImageIO.write(image, "png", stream);
            }
            Files.move(draft, Path.of(file), ATOMIC_MOVE);
          } finally {
            Files.deleteIfExists(draft);
          }
        });
  }
}
