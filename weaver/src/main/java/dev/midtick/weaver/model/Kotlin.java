package dev.midtick.weaver.model;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** Recognizes Kotlin's constructs in class files. */
public final class Kotlin {
  /** The bit of the metadata's {@code xi} that marks a class in a public inline function. */
  private static final int IN_INLINE_FUNCTION = 1 << 7;

  private Kotlin() {}

  /** Returns whether Kotlin's compiler wrote a class. */
  public static boolean wrote(ClassNode type) {
    return metadataOf(type) != null;
  }

  private static @Nullable AnnotationValues metadataOf(ClassNode type) {
    return AnnotationValues.find(type.visibleAnnotations, "Lkotlin/Metadata;");
  }

  /** Returns whether the compiler may copy a class, with other fields, into a later module. */
  public static boolean isTemplate(ClassNode type) {
    AnnotationValues metadata = metadataOf(type);
    return metadata != null
        && (metadata.number("xi") & IN_INLINE_FUNCTION) != 0
        && !type.name.contains("$$inlined$");
  }

  /**
   * Returns whether the static fields of a class are the properties of an object or a companion
   * that has {@code @GameState}.
   */
  public static boolean hasStateObjectsFields(ClassNode type, Build build) {
    if (!wrote(type)) {
      return false;
    }
    for (FieldNode field : type.fields) {
      boolean isOwnInstance = field.name.equals("INSTANCE") || field.name.equals("$$INSTANCE");
      String object = isOwnInstance ? type.name : type.name + "$" + field.name;
      ClassFile file = field.desc.equals("L" + object + ";") ? build.find(object) : null;
      if (file != null
          && (field.access & Opcodes.ACC_STATIC) != 0
          && isStateObject(file.outline())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isStateObject(ClassNode type) {
    return AnnotationValues.find(type.invisibleAnnotations, "Ldev/midtick/annotation/GameState;")
            != null
        && type.fields.stream().allMatch(field -> (field.access & Opcodes.ACC_STATIC) != 0);
  }
}
