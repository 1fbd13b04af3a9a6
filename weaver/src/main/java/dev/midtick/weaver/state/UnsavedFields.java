package dev.midtick.weaver.state;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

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
    ClassNode type = file.node();
    Map<String, Initializer> common = null;
    for (MethodNode method : type.methods) {
      if (isUsersConstructor(method) && !callsAnother(type, method)) {
        Map<String, Initializer> own = initializersIn(type, method);
        if (common == null) {
          common = own;
        }
        common
            .entrySet()
            .removeIf(
                entry -> {
                  Initializer other = own.get(entry.getKey());
                  return other == null || !other.matches(entry.getValue());
                });
      }
    }
    return common == null ? Map.of() : common;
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
        && !callsAnother(file.node(), method);
  }

  private Map<String, Initializer> initializersIn(ClassNode type, MethodNode constructor) {
    Map<String, Initializer> found = new LinkedHashMap<>();
    List<String> written = new ArrayList<>();
    for (AbstractInsnNode instruction : constructor.instructions) {
      if (instruction instanceof FieldInsnNode write
          && write.getOpcode() == Opcodes.PUTFIELD
          && type.name.equals(ownerIfUnsaved(write))) {
        Initializer initializer = Initializer.endingIn(write, type.name, constructor);
        if (initializer == null || written.contains(write.name)) {
          found.remove(write.name);
        } else {
          found.put(write.name, initializer);
        }
        written.add(write.name);
      }
    }
    return found;
  }

  /** Returns whether a constructor calls {@code this(...)}, which no {@code new} goes with. */
  private static boolean callsAnother(ClassNode type, MethodNode constructor) {
    int calls = 0;
    for (AbstractInsnNode instruction : constructor.instructions) {
      if (instruction instanceof MethodInsnNode call) {
        calls += call.owner.equals(type.name) && call.name.equals(Members.CONSTRUCTOR) ? 1 : 0;
      } else if (instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW) {
        calls -= made.desc.equals(type.name) ? 1 : 0;
      }
    }
    return calls > 0;
  }
}
