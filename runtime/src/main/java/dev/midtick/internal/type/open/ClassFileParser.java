package dev.midtick.internal.type.open;

import dev.midtick.internal.bytes.InputStreams;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a {@link ClassFile}. The layout is that of the JVM specification, section 4.1. */
final class ClassFileParser {
  private static final int STATIC = 0x0008;
  private static final int NATIVE = 0x0100;
  private static final int CLASS = 7;
  private static final int FIELD_REFERENCE = 9;
  private static final int CALL_SITE = 18;
  private static final byte GETFIELD = (byte) 0xB4;
  private static final Pattern TYPE = Pattern.compile("\\[*(?:L[^;]+;|[ZCBSIJFD])");

  private final byte[] bytes;
  private final DataInputStream in;

  // By constant: its tag, its text, and the one or two constants that it refers to.
  private int[] tags = {};
  private String[] texts = {};
  private int[] firsts = {};
  private int[] seconds = {};

  private ClassFileParser(byte[] bytes) {
    this.bytes = bytes;
    in = new DataInputStream(new ByteArrayInputStream(bytes));
  }

  /** Returns null if there is no such file where {@code neighbour} came from. */
  static @Nullable ClassFileParser open(Class<?> neighbour, String name) throws IOException {
    try (InputStream file =
        neighbour.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
      return file == null ? null : new ClassFileParser(InputStreams.readAll(file));
    }
  }

  ClassFile parse() throws IOException {
    String name = readHeader();
    List<ClassFile.Member> fields = readFields(false);
    boolean mayUseCaptures =
        fields.stream().anyMatch(field -> field.isSynthetic() && mayBeRead(field.name(), name));
    boolean usesNativeMemory = hasNativeMethod() || Arrays.asList(texts).contains("allocateMemory");
    return new ClassFile(fields, capturedTypes(), mayUseCaptures, usesNativeMemory);
  }

  private boolean hasNativeMethod() throws IOException {
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      if ((in.readUnsignedShort() & NATIVE) != 0) {
        return true;
      }
      skip(4); // Name and descriptor.
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        skip(2); // Name.
        skip(in.readInt());
      }
    }
    return false;
  }

  ClassStatics parseStatics() throws IOException {
    String name = readHeader();
    List<ClassFile.Member> fields = readFields(true);
    List<String> used = new ArrayList<>();
    for (int i = 1; i < tags.length; i++) {
      if (tags[i] == CLASS && !texts[firsts[i]].startsWith("[")) {
        used.add(texts[firsts[i]].replace('/', '.'));
      }
    }
    return new ClassStatics(
        fields, used, PlainInitializer.matches(readInitializer(), name, this::memberOf));
  }

  /** Returns the internal name of the class. */
  private String readHeader() throws IOException {
    if (in.readInt() != 0xCAFEBABE) {
      throw new IOException("Not a class file");
    }
    skip(4); // Version.
    readConstants();
    skip(2); // Flags.
    String name = texts[firsts[in.readUnsignedShort()]];
    skip(2); // Superclass.
    skip(2 * in.readUnsignedShort()); // Interfaces.
    return name;
  }

  /** Returns the instructions of the static initialiser, which are none if there is none. */
  private ByteBuffer readInitializer() throws IOException {
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      skip(2); // Flags.
      boolean found = texts[in.readUnsignedShort()].equals("<clinit>");
      skip(2); // Descriptor.
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        if (texts[in.readUnsignedShort()].equals("Code") && found) {
          skip(8); // Length, stack size and number of locals.
          return ByteBuffer.wrap(InputStreams.read(in, in.readInt()));
        }
        skip(in.readInt());
      }
    }
    return ByteBuffer.allocate(0);
  }

  /** Returns {@code game/World.score} for a constant that refers to a field or a method. */
  private String memberOf(int reference) {
    return texts[firsts[firsts[reference]]] + "." + texts[firsts[seconds[reference]]];
  }

  private void readConstants() throws IOException {
    int count = in.readUnsignedShort();
    tags = new int[count];
    texts = new String[count];
    firsts = new int[count];
    seconds = new int[count];
    for (int i = 1; i < count; i++) {
      tags[i] = in.readUnsignedByte();
      switch (tags[i]) {
        case 1 -> texts[i] = in.readUTF();
        case 7, 8, 16, 19, 20 -> firsts[i] = in.readUnsignedShort();
        case 15 -> skip(3);
        case 3, 4, 9, 10, 11, 12, 17, 18 -> {
          firsts[i] = in.readUnsignedShort();
          seconds[i] = in.readUnsignedShort();
        }
        case 5, 6 -> {
          skip(8);
          i++; // A long or a double takes two entries.
        }
        default -> throw new IOException("Unknown constant " + tags[i]);
      }
    }
  }

  private List<ClassFile.Member> readFields(boolean statics) throws IOException {
    List<ClassFile.Member> fields = new ArrayList<>();
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      int flags = in.readUnsignedShort();
      String name = texts[in.readUnsignedShort()];
      String descriptor = texts[in.readUnsignedShort()];
      boolean isShared = false;
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        if (texts[in.readUnsignedShort()].equals("RuntimeInvisibleAnnotations")) {
          skip(4); // Length.
          for (int annotations = in.readUnsignedShort(); annotations > 0; annotations--) {
            isShared |= readAnnotation().equals("Ldev/midtick/annotation/Shared;");
          }
        } else {
          skip(in.readInt());
        }
      }
      if (((flags & STATIC) != 0) == statics) {
        fields.add(new ClassFile.Member(name, descriptor, flags, isShared));
      }
    }
    return List.copyOf(fields);
  }

  /** Returns the descriptor of an annotation, and passes over its elements. */
  private String readAnnotation() throws IOException {
    String descriptor = texts[in.readUnsignedShort()];
    for (int elements = in.readUnsignedShort(); elements > 0; elements--) {
      skip(2); // Name.
      skipElementValue();
    }
    return descriptor;
  }

  private void skipElementValue() throws IOException {
    int tag = in.readUnsignedByte();
    if (tag == '@') {
      readAnnotation();
    } else if (tag == '[') {
      for (int values = in.readUnsignedShort(); values > 0; values--) {
        skipElementValue();
      }
    } else {
      skip(tag == 'e' ? 4 : 2);
    }
  }

  private Set<String> capturedTypes() {
    Set<String> types = new TreeSet<>();
    for (int i = 1; i < tags.length; i++) {
      if (tags[i] == CALL_SITE) {
        String descriptor = texts[seconds[seconds[i]]];
        Matcher parameter = TYPE.matcher(descriptor).region(1, descriptor.lastIndexOf(')'));
        while (parameter.find()) {
          types.add(parameter.group());
        }
      }
    }
    return types;
  }

  /**
   * Looks for the bytes of the instruction anywhere in the file, and so can only err toward true. A
   * class nested in this one might read the field too.
   */
  private boolean mayBeRead(String field, String owner) {
    for (int i = 1; i < tags.length; i++) {
      if (tags[i] == CLASS
          ? texts[firsts[i]].startsWith(owner + "$")
          : tags[i] == FIELD_REFERENCE && texts[firsts[seconds[i]]].equals(field) && isRead(i)) {
        return true;
      }
    }
    return false;
  }

  private boolean isRead(int constant) {
    for (int at = 0; at + 2 < bytes.length; at++) {
      if (bytes[at] == GETFIELD
          && bytes[at + 1] == (byte) (constant >> 8)
          && bytes[at + 2] == (byte) constant) {
        return true;
      }
    }
    return false;
  }

  private void skip(int count) throws IOException {
    if (in.skipBytes(count) != count) {
      throw new IOException("The class file is cut short");
    }
  }
}
