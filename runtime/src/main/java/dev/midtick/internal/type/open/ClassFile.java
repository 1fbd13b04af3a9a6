package dev.midtick.internal.type.open;

import dev.midtick.internal.platform.Classes;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What a class file says about the state of its objects. Reading it takes no reflection.
 *
 * @param fields the instance fields that the class declares, in their order
 * @param capturedTypes the descriptors of all that its lambdas may capture
 * @param mayUseCaptures false if no code reads a field that the compiler added
 * @param usesNativeMemory whether it has a native method or calls {@code allocateMemory}
 */
public record ClassFile(
    List<Member> fields,
    Set<String> capturedTypes,
    boolean mayUseCaptures,
    boolean usesNativeMemory) {
  private static final int FINAL = 0x0010;
  private static final int TRANSIENT = 0x0080;
  private static final int SYNTHETIC = 0x1000;
  private static final Map<Class<?>, Optional<ClassFile>> KNOWN =
      Collections.synchronizedMap(new WeakHashMap<>());

  /**
   * A field.
   *
   * @param isShared whether it is marked {@code @Shared}
   */
  public record Member(String name, String descriptor, int flags, boolean isShared) {
    static Member capture(String name, String descriptor) {
      return new Member(name, descriptor, FINAL | SYNTHETIC, false);
    }

    /** Returns the field's type, or throws {@link TypeNotPresentException}. */
    Class<?> typeIn(Class<?> owner) {
      return Classes.ofDescriptor(owner, descriptor);
    }

    /** Returns whether the field is final. */
    public boolean isFinal() {
      return (flags & FINAL) != 0;
    }

    /** Returns whether the field is transient. */
    public boolean isTransient() {
      return (flags & TRANSIENT) != 0;
    }

    /** Returns whether the compiler added the field, for something that the class captures. */
    public boolean isSynthetic() {
      return (flags & SYNTHETIC) != 0;
    }
  }

  /** Returns null where the platform keeps no class files that can be read, as on Android. */
  public static @Nullable ClassFile of(Class<?> type) {
    return KNOWN
        .computeIfAbsent(type, unused -> Optional.ofNullable(read(type, type.getName())))
        .orElse(null);
  }

  /** Reads the class with a binary name from where {@code neighbour} came from. */
  static @Nullable ClassFile read(Class<?> neighbour, String name) {
    try {
      ClassFileParser parser = ClassFileParser.open(neighbour, name);
      return parser == null ? null : parser.parse();
    } catch (IOException unreadable) {
      return null;
    }
  }

  /** Returns whether the source of the class declares an instance field, transient or not. */
  public boolean declaresFields() {
    return fields.stream().anyMatch(field -> !field.isSynthetic());
  }
}
