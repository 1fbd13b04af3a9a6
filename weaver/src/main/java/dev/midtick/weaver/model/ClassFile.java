package dev.midtick.weaver.model;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** One class file. It is parsed when first asked for, since most classes are never looked at. */
public final class ClassFile {
  /** How the name of a class file ends. */
  public static final String EXTENSION = ".class";

  private static final int MAGIC = 0xCAFEBABE;
  private static final int CLASS_CONSTANT = 7;
  private static final int NEWEST_VERSION = Opcodes.V28;
  private static final int VERSION_OF_JAVA_0 = 44;

  private final String name;
  private final String origin;
  private final byte @Nullable [] original;
  private @Nullable ClassNode outline;
  private @Nullable ClassNode node;
  private boolean isEdited;

  /**
   * Wraps the bytes of a file.
   *
   * @param name the internal name, such as {@code game/World$Door}
   * @param origin what messages call the file
   */
  public ClassFile(String name, String origin, byte[] bytes) {
    this.name = name;
    this.origin = origin;
    original = bytes;
  }

  ClassFile(ClassNode added) {
    name = added.name;
    origin = added.name + ".class";
    original = null;
    node = added;
    isEdited = true;
  }

  /** Wraps a class that is only looked at, so that a version newer than ASM knows does no harm. */
  static ClassFile ofLibrary(String name, byte[] bytes) {
    if (bytes.length >= 8 && unsignedShort(bytes, 6) > NEWEST_VERSION) {
      bytes[6] = 0;
      bytes[7] = (byte) NEWEST_VERSION;
    }
    return new ClassFile(name, name + ".class on the class path", bytes);
  }

  /** Returns the class that a path such as {@code game/World.class} holds, or null if none. */
  public static @Nullable String nameOfEntry(String path) {
    return path.endsWith(EXTENSION) && !path.endsWith("module-info.class")
        ? path.substring(0, path.length() - EXTENSION.length())
        : null;
  }

  /** Returns {@code game/foes} for {@code game/foes/Bat}. */
  public static String packageOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('/')));
  }

  /** Returns the internal name. */
  public String name() {
    return name;
  }

  /** Returns the tree, to read. Its frames are compressed, as in the file. */
  public ClassNode node() {
    if (node == null) {
      node = parse(0);
    }
    return node;
  }

  /** Returns a tree whose methods may lack their code, which is much cheaper than {@link #node}. */
  public ClassNode outline() {
    if (node != null) {
      return node;
    } else if (outline == null) {
      outline = parse(ClassReader.SKIP_CODE);
    }
    return outline;
  }

  /** Returns the same tree as {@link #node}, and has it written back. */
  public ClassNode edit() {
    isEdited = true;
    return node();
  }

  /** Throws if the file is damaged or too new. It keeps no tree, so a large jar needs no room. */
  public void requireReadable() {
    parse(0);
  }

  /** Returns whether {@link #edit} was called. */
  public boolean isEdited() {
    return isEdited;
  }

  /** Returns the class as it was read, without code; or null if a step added it. */
  public @Nullable ClassNode beforeEdits() {
    return original == null ? null : parse(ClassReader.SKIP_CODE);
  }

  /**
   * Returns false only if no name or string of the file contains an ASCII {@code text}. It parses
   * nothing, so it passes quickly over the classes that cannot matter.
   */
  public boolean mayMention(String text) {
    return isEdited || new String(original(), StandardCharsets.ISO_8859_1).contains(text);
  }

  /** Returns whether the processor wrote the source of this class. */
  public boolean isGenerated() {
    return isOfAFamily()
        || name.startsWith("dev/midtick/index/")
        || (name.endsWith("Ops") && mayMention("dev/midtick/internal/ops/Generated"));
  }

  /** Returns whether this is generated code that serves the roots of a family together. */
  public boolean isOfAFamily() {
    return name.indexOf(State.CODE_SUFFIX, name.lastIndexOf('/') + 1) >= 0;
  }

  /** Returns whether a weaving made this class for a closure, so that it has no source. */
  public boolean isAddedForClosures() {
    return name.contains("$$Lambda$") || name.endsWith("$$Closures");
  }

  /** Returns the new contents of the file, or null if they are as they were. */
  byte @Nullable [] changedBytes() {
    if (!isEdited) {
      return null;
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    try {
      node().accept(writer);
      keepClassConstants(writer);
      byte[] bytes = writer.toByteArray();
      return Arrays.equals(bytes, original) ? null : bytes;
    } catch (MethodTooLargeException | ClassTooLargeException e) {
      throw new WeaveException(
          origin + " would pass the size limit of a class file once woven. Split the class.", e);
    }
  }

  /**
   * Gradle recompiles a class when one among its constants changes. That must still hold for one
   * that only a method reference named, which has moved to a class of its own.
   */
  private void keepClassConstants(ClassWriter writer) {
    if (original == null || isGenerated()) {
      return;
    }
    ClassReader reader = new ClassReader(original);
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int i = 1; i < reader.getItemCount(); i++) {
      int at = reader.getItem(i);
      if (at > 0 && reader.readByte(at - 1) == CLASS_CONSTANT) {
        String named = reader.readUTF8(at, buffer);
        if (!named.startsWith("java/")) {
          writer.newClass(named);
        }
      }
    }
  }

  /** Returns the bytes as they were read, which the caller must not change. */
  public byte[] original() {
    return Objects.requireNonNull(original);
  }

  private ClassNode parse(int flags) {
    byte[] bytes = original();
    if (bytes.length < 8 || (unsignedShort(bytes, 0) << 16 | unsignedShort(bytes, 2)) != MAGIC) {
      throw new WeaveException(origin + " is not a class file. Delete it and compile again.");
    }
    int version = unsignedShort(bytes, 6);
    if (version > NEWEST_VERSION) {
      throw new WeaveException(
          origin
              + " is compiled for Java "
              + (version - VERSION_OF_JAVA_0)
              + ", and this Midtick reads up to Java "
              + (NEWEST_VERSION - VERSION_OF_JAVA_0)
              + ". Compile with a lower --release, or update Midtick.");
    }
    ClassNode parsed = new ClassNode();
    try {
      new ClassReader(bytes).accept(parsed, flags);
    } catch (RuntimeException | OutOfMemoryError e) {
      // ASM checks nothing, so damage shows as whatever the wrong offsets and lengths lead to.
      throw new WeaveException(origin + " is damaged. Delete it and compile again.", e);
    }
    if (!name.equals(parsed.name)) {
      throw new WeaveException(
          origin + " holds the class " + parsed.name + ", so it is not where its package belongs.");
    }
    return parsed;
  }

  private static int unsignedShort(byte[] bytes, int at) {
    return (bytes[at] & 0xFF) << 8 | (bytes[at + 1] & 0xFF);
  }
}
