package dev.midtick.weaver.javac;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.WeaveException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Refuses what a clean build would not compile. An incremental one compiles against woven classes,
 * whose saved fields have lost {@code final}, so javac lets another class assign to them.
 */
final class FinalWrites {
  private FinalWrites() {}

  /** Throws if a class assigns to a final field of another class of the build. */
  static void refuseIn(ClassFile file, Build build) {
    for (MethodNode method : file.node().methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof FieldInsnNode write
            && write.getOpcode() == Opcodes.PUTFIELD
            && build.owns(write.owner)
            && isFinalElsewhere(write, file, build)) {
          throw new WeaveException(
              file.name().replace('/', '.')
                  + "."
                  + method.name
                  + " assigns to the final field "
                  + write.owner.replace('/', '.')
                  + "."
                  + write.name
                  + ". Remove the assignment, or the field's final.");
        }
      }
    }
  }

  private static boolean isFinalElsewhere(FieldInsnNode write, ClassFile writer, Build build) {
    for (ClassFile owner : build.lineage(write.owner)) {
      for (FieldNode field : owner.outline().fields) {
        if (field.name.equals(write.name)) {
          return (field.access & Opcodes.ACC_FINAL) != 0 && !owner.equals(writer);
        }
      }
    }
    return false;
  }
}
