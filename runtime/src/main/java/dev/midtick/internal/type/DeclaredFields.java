package dev.midtick.internal.type;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** Reads the names of a class's fields from its class file, which takes no reflection. */
final class DeclaredFields {
  private static final int STATIC_OR_SYNTHETIC = 0x0008 | 0x1000;
  private static final int TRANSIENT = 0x0080;
  private static final Map<Class<?>, Optional<List<Declared>>> KNOWN =
      Collections.synchronizedMap(new WeakHashMap<>());

  private record Declared(String name, boolean isTransient) {}

  private DeclaredFields() {}

  /**
   * Returns the instance fields that a class declares, less the transient ones. Returns none where
   * the platform keeps no class files that can be read, as on Android.
   */
  static List<String> of(Class<?> type) {
    return known(type).orElse(List.of()).stream()
        .filter(field -> !field.isTransient)
        .map(Declared::name)
        .toList();
  }

  /**
   * Returns whether a class surely declares no instance field. What an anonymous class captures
   * does not count, just as for a lambda. Where there are no class files, nothing is sure.
   */
  static boolean surelyNone(Class<?> type) {
    return known(type).map(List::isEmpty).orElse(false);
  }

  private static Optional<List<Declared>> known(Class<?> type) {
    return KNOWN.computeIfAbsent(type, DeclaredFields::read);
  }

  private static Optional<List<Declared>> read(Class<?> type) {
    try (InputStream file =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return file == null
          ? Optional.empty()
          : Optional.of(parse(new DataInputStream(new ByteArrayInputStream(file.readAllBytes()))));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  // The layout is that of the JVM specification, section 4.1.
  private static List<Declared> parse(DataInputStream in) throws IOException {
    if (in.readInt() != 0xCAFEBABE) {
      throw new IOException("Not a class file");
    }
    skip(in, 4); // Version.
    String[] texts = readConstants(in);
    skip(in, 6); // Flags, class and superclass.
    skip(in, 2 * in.readUnsignedShort()); // Interfaces.
    List<Declared> declared = new ArrayList<>();
    for (int fields = in.readUnsignedShort(); fields > 0; fields--) {
      int flags = in.readUnsignedShort();
      String name = texts[in.readUnsignedShort()];
      skip(in, 2); // Type.
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        skip(in, 2);
        skip(in, in.readInt());
      }
      if ((flags & STATIC_OR_SYNTHETIC) == 0) {
        declared.add(new Declared(name, (flags & TRANSIENT) != 0));
      }
    }
    return List.copyOf(declared);
  }

  private static String[] readConstants(DataInputStream in) throws IOException {
    String[] texts = new String[in.readUnsignedShort()];
    for (int i = 1; i < texts.length; i++) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case 1 -> texts[i] = in.readUTF();
        case 7, 8, 16, 19, 20 -> skip(in, 2);
        case 15 -> skip(in, 3);
        case 3, 4, 9, 10, 11, 12, 17, 18 -> skip(in, 4);
        case 5, 6 -> {
          skip(in, 8);
          i++; // A long or a double takes two entries.
        }
        default -> throw new IOException("Unknown constant " + tag);
      }
    }
    return texts;
  }

  private static void skip(DataInputStream in, int count) throws IOException {
    if (in.skipBytes(count) != count) {
      throw new IOException("The class file is cut short");
    }
  }
}
