package dev.midtick.internal;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Looks into the class files of anonymous classes, which an annotation processor never sees. */
final class ClassFiles {
  private static final int STATIC = 0x0008;
  private static final int SYNTHETIC = 0x1000;

  private ClassFiles() {}

  /**
   * Returns whether a class surely declares no instance field. What it captures does not count,
   * just as for a lambda. Where there are no class files, as on Android, nothing is sure.
   */
  static boolean declaresNoField(Class<?> type) {
    String file = type.getName().replace('.', '/') + ".class";
    ClassLoader loader = type.getClassLoader();
    try (InputStream bytes = loader == null ? null : loader.getResourceAsStream(file)) {
      return bytes != null && declaresNoField(new DataInputStream(new BufferedInputStream(bytes)));
    } catch (IOException unreadable) {
      return false;
    }
  }

  // The layout is that of the JVM specification, section 4.1.
  private static boolean declaresNoField(DataInputStream in) throws IOException {
    skip(in, 8);
    skipConstants(in);
    skip(in, 6);
    skip(in, 2 * in.readUnsignedShort());
    for (int fields = in.readUnsignedShort(); fields > 0; fields--) {
      if ((in.readUnsignedShort() & (STATIC | SYNTHETIC)) == 0) {
        return false;
      }
      skip(in, 4);
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        skip(in, 2);
        skip(in, in.readInt());
      }
    }
    return true;
  }

  private static void skipConstants(DataInputStream in) throws IOException {
    int left = in.readUnsignedShort() - 1;
    while (left > 0) {
      int tag = in.readUnsignedByte();
      skip(
          in,
          switch (tag) {
            case 1 -> in.readUnsignedShort();
            case 7, 8, 16, 19, 20 -> 2;
            case 15 -> 3;
            case 3, 4, 9, 10, 11, 12, 17, 18 -> 4;
            case 5, 6 -> 8;
            default -> throw new IOException("Unknown constant " + tag);
          });
      // A long or a double takes two places.
      left -= tag == 5 || tag == 6 ? 2 : 1;
    }
  }

  private static void skip(DataInputStream in, int count) throws IOException {
    if (in.skipBytes(count) != count) {
      throw new IOException("The class file is cut short");
    }
  }
}
