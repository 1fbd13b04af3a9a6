package dev.midtick.weaver.state;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** The instance fields that a copy does not take from its source, and their initializers. */
final class UnsavedFields {
  private final Build build;
  private final Map<String, Map<String, Initializer>> initializers = new HashMap<>();

  UnsavedFields(Build build) {
    this.build = build;
  }

  boolean hasAny(ClassFile file) {
    return file.outline().fields.stream().anyMatch(this::isUnsaved);
  }

  /**
   * Returns whether a field is transient, or holds an instance of a generated {@code Ops} class.
   */
  private boolean isUnsaved(FieldNode field) {
    if (Members.has(field.access, Opcodes.ACC_STATIC)) {
      return false;
    } else if (Members.has(field.access, Opcodes.ACC_TRANSIENT) || !field.desc.endsWith("Ops;")) {
      return Members.has(field.access, Opcodes.ACC_TRANSIENT);
    }
    ClassFile type = build.find(Type.getType(field.desc).getInternalName());
    return type != null && type.isGenerated();
  }

  /** Returns the game's class that declares the field, if the field is unsaved; else null. */
  @Nullable String ownerIfUnsaved(FieldInsnNode access) {
    for (ClassFile step : WovenMarks.gameLineage(build, access.owner)) {
      for (FieldNode field : step.outline().fields) {
        if (field.name.equals(access.name)) {
          return isUnsaved(field) ? step.name() : null;
        }
      }
    }
    return null;
  }

  /** Returns, by field and in their order, the initializers that all constructors agree on. */
  Map<String, Initializer> initializersOf(ClassFile file) {
    return initializers.computeIfAbsent(file.name(), unused -> findInitializers(file));
  }

  private Map<String, Initializer> findInitializers(ClassFile file) {
    if (!hasAny(file)) {
      return Map.of();
    }
    return ConstructorStatements.agreedIn(
        file.node(), write -> file.name().equals(ownerIfUnsaved(write)));
  }

  static boolean isUsersConstructor(MethodNode method) {
    return method.name.equals(Members.CONSTRUCTOR)
        && !Members.has(method.access, Opcodes.ACC_SYNTHETIC);
  }

  /** Returns whether a write is one that the blank constructor repeats. */
  boolean isRepeated(ClassFile file, MethodNode method, FieldInsnNode write) {
    return isUsersConstructor(method)
        && write.owner.equals(file.name())
        && initializersOf(file).containsKey(write.name)
        && !ConstructorStatements.callsAnother(file.node(), method);
  }
}
