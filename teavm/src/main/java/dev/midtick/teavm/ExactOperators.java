package dev.midtick.teavm;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NegateInstruction;

/**
 * Replaces the two floating-point operators that TeaVM gets wrong in Wasm. Its {@code %} rounds,
 * and its {@code -x} is {@code 0 - x}, which has the wrong sign if x is 0.
 */
final class ExactOperators implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (method.hasProgram()) {
        method.getProgram().getBasicBlocks().forEach(ExactOperators::transform);
      }
    }
  }

  private static void transform(BasicBlock block) {
    for (Instruction instruction : block) {
      if (instruction instanceof BinaryInstruction binary
          && binary.getOperation() == BinaryOperation.MODULO) {
        switch (binary.getOperandType()) {
          case FLOAT -> replace(binary, float.class);
          case DOUBLE -> replace(binary, double.class);
          case INT, LONG -> {}
        }
      } else if (instruction instanceof NegateInstruction negate) {
        switch (negate.getOperandType()) {
          case FLOAT -> replace(negate, float.class);
          case DOUBLE -> replace(negate, double.class);
          case INT, LONG -> {}
        }
      }
    }
  }

  private static void replace(BinaryInstruction old, Class<?> type) {
    MethodReference method = new MethodReference(Operators.class, "remainder", type, type, type);
    replace(old, method, old.getReceiver(), old.getFirstOperand(), old.getSecondOperand());
  }

  private static void replace(NegateInstruction old, Class<?> type) {
    MethodReference method = new MethodReference(Operators.class, "negate", type, type);
    replace(old, method, old.getReceiver(), old.getOperand());
  }

  private static void replace(
      Instruction old, MethodReference method, Variable result, Variable... operands) {
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(method);
    call.setArguments(operands);
    call.setReceiver(result);
    call.setLocation(old.getLocation());
    old.replace(call);
  }
}
