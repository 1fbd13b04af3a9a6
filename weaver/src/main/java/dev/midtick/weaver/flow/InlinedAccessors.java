package dev.midtick.weaver.flow;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Java 8 and Kotlin reach a private field of another class through a synthetic method, which has no
 * line of its own. Putting its code in place of each call shows the use where the source has it.
 */
final class InlinedAccessors {
  private static final String PREFIX = "access$";

  private InlinedAccessors() {}

  /**
   * Returns the tree to analyze. One that differs from the file's is a copy, with no valid frames.
   */
  static ClassNode in(ClassFile file, Build build) {
    if (!file.mayMention(PREFIX)) {
      return file.node();
    }
    ClassNode copy = new ClassNode();
    file.node().accept(copy);
    for (MethodNode method : copy.methods) {
      int firstFree = method.maxLocals;
      int stack = method.maxStack;
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        MethodNode accessor =
            instruction instanceof MethodInsnNode call ? fieldAccessorOf(call, build) : null;
        if (accessor != null) {
          method.instructions.insert(instruction, codeOf(accessor, firstFree));
          method.instructions.remove(instruction);
          method.maxLocals = Math.max(method.maxLocals, firstFree + accessor.maxLocals);
          method.maxStack = Math.max(method.maxStack, stack + accessor.maxStack);
        }
      }
    }
    return copy;
  }

  private static @Nullable MethodNode fieldAccessorOf(MethodInsnNode call, Build build) {
    if (!call.name.startsWith(PREFIX) || !build.owns(call.owner)) {
      return null;
    }
    for (MethodNode method : Objects.requireNonNull(build.find(call.owner)).node().methods) {
      if (method.name.equals(call.name) && method.desc.equals(call.desc)) {
        return isFieldAccessor(method) ? method : null;
      }
    }
    return null;
  }

  private static boolean isFieldAccessor(MethodNode method) {
    int staticSynthetic = Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
    boolean usesField = false;
    for (AbstractInsnNode instruction : method.instructions) {
      usesField |= instruction instanceof FieldInsnNode;
      if (instruction instanceof JumpInsnNode) {
        return false;
      }
    }
    return usesField && (method.access & staticSynthetic) == staticSynthetic;
  }

  /** Returns code that takes the arguments from the stack, and leaves the result there. */
  private static InsnList codeOf(MethodNode accessor, int firstFree) {
    InsnList code = new InsnList();
    int slot = firstFree;
    for (Type parameter : Type.getArgumentTypes(accessor.desc)) {
      code.insert(new VarInsnNode(parameter.getOpcode(Opcodes.ISTORE), slot));
      slot += parameter.getSize();
    }
    for (AbstractInsnNode instruction : accessor.instructions) {
      int opcode = instruction.getOpcode();
      if (instruction instanceof VarInsnNode variable) {
        code.add(new VarInsnNode(opcode, firstFree + variable.var));
      } else if (opcode >= 0 && (opcode < Opcodes.IRETURN || opcode > Opcodes.RETURN)) {
        code.add(instruction.clone(Map.of()));
      }
    }
    return code;
  }
}
