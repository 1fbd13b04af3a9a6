package dev.midtick.weaver.flow;

import dev.midtick.weaver.model.AnnotationValues;
import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.Kotlin;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/** Finds the field that an instruction names, and says whether snapshots save it. */
final class Fields {
  private static final String ANNOTATIONS = "Ldev/midtick/annotation/";

  private final Build build;
  private final Map<String, Field> known = new HashMap<>();

  Fields(Build build) {
    this.build = build;
  }

  Field of(FieldInsnNode access) {
    boolean isStatic =
        access.getOpcode() == Opcodes.GETSTATIC || access.getOpcode() == Opcodes.PUTSTATIC;
    return named(access.owner, access.name, access.desc, isStatic);
  }

  /** Stands for the fields that a state class inherits from a library. */
  Field inheritedBy(String owner) {
    return named(owner, "", "Ljava/lang/Object;", false);
  }

  private Field named(String owner, String name, String descriptor, boolean isStatic) {
    String key = owner + '.' + name;
    Field field = known.get(key);
    if (field == null) {
      // To find a library's constant would take longer than all else, and few are ever changed.
      boolean isDeclaredHere = build.owns(owner) || (isStatic && isUpstream(owner));
      ClassNode type = isDeclaredHere ? declarer(owner, name) : null;
      if (type != null && !type.name.equals(owner)) {
        field = named(type.name, name, descriptor, isStatic);
      } else {
        FieldNode node = type == null ? null : fieldIn(type, name);
        Field.Role role =
            type == null || node == null ? roleInLibrary(owner, isStatic) : roleOf(type, node);
        field = new Field(owner, name, descriptor, role, node);
      }
      known.put(key, field);
    }
    return field;
  }

  private boolean isUpstream(String owner) {
    return !LibraryCalls.isWellKnown(owner) && !build.state().isIncluded(owner);
  }

  private @Nullable ClassNode declarer(String owner, String name) {
    ClassFile file = build.find(owner);
    if (file == null || fieldIn(file.outline(), name) != null) {
      return file == null ? null : file.outline();
    }
    for (ClassFile above : build.lineage(owner)) {
      if (fieldIn(above.outline(), name) != null) {
        return above.outline();
      }
      for (String role : above.outline().interfaces) {
        ClassNode constants =
            build.owns(role) ? Objects.requireNonNull(build.find(role)).outline() : null;
        if (constants != null && fieldIn(constants, name) != null) {
          return constants;
        }
      }
    }
    return null;
  }

  private static @Nullable FieldNode fieldIn(ClassNode type, String name) {
    for (FieldNode field : type.fields) {
      if (field.name.equals(name)) {
        return field;
      }
    }
    return null;
  }

  private Field.Role roleInLibrary(String owner, boolean isStatic) {
    if (!isStatic) {
      return build.state().isSaved(owner) ? Field.Role.SAVED : Field.Role.OTHER;
    }
    return owner.startsWith("java")
            || build.state().savesStaticsOf(owner)
            || build.state().isIncluded(owner)
        ? Field.Role.OTHER
        : Field.Role.UNSAVED;
  }

  private Field.Role roleOf(ClassNode type, FieldNode field) {
    if ((field.access & (Opcodes.ACC_TRANSIENT | Opcodes.ACC_ENUM)) != 0
        || field.name.startsWith("$")) {
      return Field.Role.OTHER;
    }
    boolean isSaved;
    if ((field.access & Opcodes.ACC_STATIC) != 0) {
      isSaved =
          has(field, "GameState")
              || has(field, "Interpolate")
              || has(field, "Generation")
              || Kotlin.hasStateObjectsFields(type, build);
    } else if (isEnum(type)) {
      isSaved =
          AnnotationValues.find(type.invisibleAnnotations, ANNOTATIONS + "GameState;") != null;
    } else {
      return build.state().isSaved(type.name) && !has(field, "Shared")
          ? Field.Role.SAVED
          : Field.Role.OTHER;
    }
    if (!isSaved) {
      return Field.Role.UNSAVED;
    }
    return has(field, "Shared") ? Field.Role.OTHER : Field.Role.SAVED;
  }

  /** Kotlin does not mark the class for the body of a constant. */
  private boolean isEnum(ClassNode type) {
    ClassFile parent = build.owns(type.superName) ? build.find(type.superName) : null;
    return (type.access & Opcodes.ACC_ENUM) != 0
        || (parent != null && (parent.outline().access & Opcodes.ACC_ENUM) != 0);
  }

  private static boolean has(FieldNode field, String annotation) {
    return field.invisibleAnnotations != null
        && AnnotationValues.find(field.invisibleAnnotations, ANNOTATIONS + annotation + ";")
            != null;
  }
}
