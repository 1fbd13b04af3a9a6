package dev.midtick.weaver.flow;

import dev.midtick.weaver.model.WeaveException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/** Analyzes one method, whose callees have been analyzed. */
final class MethodScan {
  private final Program program;
  private final Method method;
  private final Values values;
  private final Branches branches;
  private final UseRecorder uses;
  private final StoreRecorder stores;
  private final Summary summary = new Summary();
  private Value returned = Value.UNKNOWN;
  private @Nullable Facts atEveryReturn;

  MethodScan(Program program, Method method) {
    this.program = program;
    this.method = method;
    values = new Values(program, method);
    branches = new Branches(method.node);
    uses = new UseRecorder(program, method, summary, branches);
    stores = new StoreRecorder(program, method, summary, values);
  }

  void run() {
    Frame<Value>[] frames;
    try {
      frames = new Analyzer<>(values).analyze(method.owner.name, method.node);
    } catch (AnalyzerException e) {
      throw new WeaveException(
          method.owner.name + ".class is damaged. Delete it and compile again.", e);
    }
    noteActions(frames);
    for (int i = 0; i < frames.length; i++) {
      AbstractInsnNode instruction = method.node.instructions.get(i);
      if (instruction instanceof LabelNode label) {
        branches.enter(label);
      } else if (frames[i] != null && instruction.getOpcode() >= 0) {
        visit(instruction, frames[i]);
      }
    }
    stores.finish();
    summary.returned = returned;
    summary.wrapped = stores.argumentsHeldBy(returned);
    summary.filled = atEveryReturn == null ? List.of() : atEveryReturn.filled();
    method.summary = summary;
  }

  private void noteActions(Frame<Value>[] frames) {
    for (int i = frames.length - 1; i >= 0; i--) {
      AbstractInsnNode instruction = method.node.instructions.get(i);
      int count = operandsOf(instruction);
      if (count > 0 && frames[i] != null) {
        program.actions.note(instruction, topOf(frames[i], count));
      }
    }
    int receivers = method.isStatic() ? 0 : 1;
    summary.actions =
        program.actions.endMethod(receivers + Type.getArgumentCount(method.node.desc));
  }

  private static List<Value> topOf(Frame<Value> frame, int count) {
    List<Value> operands = new ArrayList<>(count);
    for (int i = frame.getStackSize() - count; i < frame.getStackSize(); i++) {
      operands.add(frame.getStack(i));
    }
    return operands;
  }

  private void visit(AbstractInsnNode instruction, Frame<Value> frame) {
    int opcode = instruction.getOpcode();
    int height = frame.getStackSize();
    Value top = height == 0 ? Value.UNKNOWN : frame.getStack(height - 1);
    int count = operandsOf(instruction);
    if (count >= 0) {
      List<Value> operands = topOf(frame, count);
      Callee callee = program.calleeOf(instruction);
      if (instruction instanceof MethodInsnNode || !callee.methods().isEmpty()) {
        method.calls.add(new Call(instruction, callee, branches.facts));
      }
      uses.visit(instruction, operands);
      stores.visit(instruction, operands);
    } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      returned = returned.or(top);
      atEveryReturn = atEveryReturn == null ? branches.facts : atEveryReturn.meet(branches.facts);
    }
    branches.leave(instruction, top);
  }

  /** Returns how many operands an instruction takes, or -1 if it uses no object. */
  private static int operandsOf(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof MethodInsnNode call) {
      return Type.getArgumentCount(call.desc) + (opcode == Opcodes.INVOKESTATIC ? 0 : 1);
    } else if (instruction instanceof InvokeDynamicInsnNode site) {
      return Type.getArgumentCount(site.desc);
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      return 2;
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      return 3;
    }
    return switch (opcode) {
      case Opcodes.GETSTATIC, Opcodes.NEW -> 0;
      case Opcodes.GETFIELD, Opcodes.PUTSTATIC -> 1;
      case Opcodes.PUTFIELD -> 2;
      default -> -1;
    };
  }
}
