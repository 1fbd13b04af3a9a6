package dev.midtick.weaver.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * A statement {@code this.field = expression} that a constructor always runs, and whose expression
 * reads neither a variable nor {@code this}. So it gives the same result in any other constructor.
 *
 * @param line its source line, or 0
 */
record Initializer(List<AbstractInsnNode> code, int line) {
  /** Returns the initializer that ends in {@code write}, or null if that statement is none. */
  static @Nullable Initializer endingIn(FieldInsnNode write, String owner, MethodNode constructor) {
    List<AbstractInsnNode> code = new ArrayList<>();
    AbstractInsnNode first = write;
    for (; !(first instanceof VarInsnNode); first = first.getPrevious()) {
      if (first == null
          || first.getType() == AbstractInsnNode.FRAME
          || first.getOpcode() == Opcodes.IINC
          || branches(first)) {
        return null;
      } else if (first.getOpcode() >= 0) {
        code.add(0, first);
      }
    }
    code.add(0, first);
    return ((VarInsnNode) first).var == 0
            && alwaysRuns(first, constructor)
            && receiverOf(write, owner, constructor).equals(Set.of(first))
        ? new Initializer(code, lineOf(first))
        : null;
  }

  /** Returns whether two constructors run the same code, as they do for a field's initializer. */
  boolean matches(Initializer other) {
    return operations().equals(other.operations());
  }

  /** Adds the statement to a constructor. */
  void appendTo(MethodNode constructor) {
    if (line > 0) {
      LabelNode start = new LabelNode();
      constructor.instructions.add(start);
      constructor.instructions.add(new LineNumberNode(line, start));
    }
    code.forEach(instruction -> instruction.accept(constructor));
  }

  private static boolean branches(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return instruction instanceof JumpInsnNode
        || opcode == Opcodes.TABLESWITCH
        || opcode == Opcodes.LOOKUPSWITCH
        || opcode == Opcodes.RETURN;
  }

  private static boolean alwaysRuns(AbstractInsnNode statement, MethodNode constructor) {
    InsnList all = constructor.instructions;
    int at = all.indexOf(statement);
    for (AbstractInsnNode other : all) {
      boolean isBefore = all.indexOf(other) < at;
      if (other instanceof JumpInsnNode jump
          ? isBefore != (all.indexOf(jump.label) < at)
          : isBefore && branches(other)) {
        return false;
      }
    }
    return constructor.tryCatchBlocks.stream().noneMatch(block -> all.indexOf(block.start) < at);
  }

  private static Set<AbstractInsnNode> receiverOf(
      FieldInsnNode write, String owner, MethodNode constructor) {
    try {
      Frame<SourceValue> frame =
          new Analyzer<>(new SourceInterpreter())
              .analyzeAndComputeMaxs(owner, constructor)[constructor.instructions.indexOf(write)];
      return frame == null ? Set.of() : frame.getStack(frame.getStackSize() - 2).insns;
    } catch (AnalyzerException notUnderstood) {
      return Set.of();
    }
  }

  private static int lineOf(AbstractInsnNode instruction) {
    for (AbstractInsnNode at = instruction; at != null; at = at.getPrevious()) {
      if (at instanceof LineNumberNode number) {
        return number.line;
      }
    }
    return 0;
  }

  private List<Object> operations() {
    List<Object> operations = new ArrayList<>();
    for (AbstractInsnNode instruction : code) {
      operations.add(instruction.getOpcode());
      if (instruction instanceof LdcInsnNode constant) {
        operations.add(constant.cst);
      } else if (instruction instanceof IntInsnNode number) {
        operations.add(number.operand);
      } else if (instruction instanceof TypeInsnNode type) {
        operations.add(type.desc);
      } else if (instruction instanceof FieldInsnNode field) {
        operations.add(List.of(field.owner, field.name));
      } else if (instruction instanceof MethodInsnNode call) {
        operations.add(List.of(call.owner, call.name, call.desc));
      } else if (instruction instanceof InvokeDynamicInsnNode call) {
        operations.add(List.of(call.name, call.desc, Arrays.asList(call.bsmArgs)));
      }
    }
    return operations;
  }
}
