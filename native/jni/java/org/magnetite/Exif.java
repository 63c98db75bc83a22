package org.magnetite;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Cameras store a JPEG as the sensor saw it, and note which way up that was. ImageIO ignores the
 * note.
 */
final class Exif {
  private static final short START = (short) 0xFFD8;
  private static final short APP1 = (short) 0xFFE1;
  private static final int EXIF = 0x45786966;
  private static final short ORIENTATION = 0x112;

  private Exif() {}

  /** From 1 to 8; 1, which is upright, if the picture has no such note that can be read. */
  static int orientation(InputStream picture) throws IOException {
    ByteBuffer start = ByteBuffer.wrap(picture.readNBytes(256 << 10));
    try {
      for (int at = 2;
          start.getShort(0) == START && start.get(at) == -1;
          at += 2 + start.getChar(at + 2)) {
        if (start.getShort(at) == APP1 && start.getInt(at + 4) == EXIF) {
          return inDirectory(start.position(at + 10).slice());
        }
      }
      return 1;
    } catch (IndexOutOfBoundsException | IllegalArgumentException _) {
      return 1;
    }
  }

  private static int inDirectory(ByteBuffer tiff) {
    tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    int directory = tiff.getInt(4);
    for (int index = 0; index < tiff.getChar(directory); index++) {
      int entry = directory + 2 + 12 * index;
      int value = tiff.getChar(entry + 8);
      if (tiff.getShort(entry) == ORIENTATION && value >= 1 && value <= 8) {
        return value;
      }
    }
    return 1;
  }
}
