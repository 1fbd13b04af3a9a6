package dev.midtick.internal;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Reads the names of a class's fields from its class file, which takes no reflection. */
final class DeclaredFields {
  private static final int STATIC_TRANSIENT_OR_SYNTHETIC = 0x0008 | 0x0080 | 0x1000;
  private static final Map<Class<?>, List<String>> KNOWN =
      Collections.synchronizedMap(new WeakHashMap<>());

  private DeclaredFields() {}

  /**
   * Returns the instance fields that a class declares, less the transient ones. Returns none where
   * the platform keeps no class files that can be read, as on Android.
   */
  static List<String> of(Class<?> type) {
    return KNOWN.computeIfAbsent(type, DeclaredFields::read);
  }

  private static List<String> read(Class<?> type) {
    try (InputStream file =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return file == null
          ? List.of()
          : parse(new DataInputStream(new ByteArrayInputStream(file.readAllBytes())));
    } catch (IOException unreadable) {
      return List.of();
    }
  }

  /** Follows chapter 4 of the JVM specification as far as the field table. */
  private static List<String> parse(DataInputStream in) throws IOException {
    if (in.readInt() != 0xCAFEBABE) {
      throw new IOException("Not a class file");
    }
    in.skipBytes(4); // Version.
    String[] texts = readConstants(in);
    in.skipBytes(6); // Flags, class and superclass.
    in.skipBytes(2 * in.readUnsignedShort()); // Interfaces.
    List<String> names = new ArrayList<>();
    for (int fields = in.readUnsignedShort(); fields > 0; fields--) {
      int flags = in.readUnsignedShort();
      String name = texts[in.readUnsignedShort()];
      in.skipBytes(2); // Type.
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        in.skipBytes(2);
        in.skipBytes(in.readInt());
      }
      if ((flags & STATIC_TRANSIENT_OR_SYNTHETIC) == 0) {
        names.add(name);
      }
    }
    return List.copyOf(names);
  }

  private static String[] readConstants(DataInputStream in) throws IOException {
    String[] texts = new String[in.readUnsignedShort()];
    for (int i = 1; i < texts.length; i++) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case 1 -> texts[i] = in.readUTF();
        case 7, 8, 16, 19, 20 -> in.skipBytes(2);
        case 15 -> in.skipBytes(3);
        case 3, 4, 9, 10, 11, 12, 17, 18 -> in.skipBytes(4);
        case 5, 6 -> {
          in.skipBytes(8);
          i++; // A long or a double takes two entries.
        }
        default -> throw new IOException("Unknown constant " + tag);
      }
    }
    return texts;
  }
}
