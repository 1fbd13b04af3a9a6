package dev.midtick.weaver.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Finds the closures that go only to {@code Tick.effect} or {@code Tick.whenConfirmed}: directly,
 * through a method, or through a field. Predictions do not repeat those, so they count as guarded.
 */
final class EffectActions {
  /** Where the object of one source goes. */
  private static final class Fate {
    boolean isGivenToEffect;
    boolean isUsedOtherwise;
    final List<Field> keptIn = new ArrayList<>();

    boolean isOnlyGiven() {
      return isGivenToEffect && !isUsedOtherwise && keptIn.isEmpty();
    }
  }

  private final Program program;

  /** By field, by the instruction of a creation, or by an argument of the method being noted. */
  private final Map<Object, Fate> fates = new HashMap<>();

  EffectActions(Program program) {
    this.program = program;
  }

  /** Takes a method's instructions from last to first, so a closure's uses precede its captures. */
  void note(AbstractInsnNode at, List<Value> operands) {
    for (int i = 0; i < operands.size(); i++) {
      for (Place place : operands.get(i).places) {
        if (place.path().isEmpty()) {
          Object key = place.source() instanceof Creation made ? made.instruction : place.source();
          note(key, at, i, i == operands.size() - 1);
        }
      }
    }
  }

  private void note(Object key, AbstractInsnNode at, int operand, boolean isLast) {
    Fate fate = fates.get(key);
    if (fate == null) {
      fate = new Fate();
      fates.put(key, fate);
    }
    if (fate.isUsedOtherwise || (operand == 0 && constructs(at))) {
      return;
    }
    if (isLast && (at.getOpcode() == Opcodes.PUTFIELD || at.getOpcode() == Opcodes.PUTSTATIC)) {
      fate.keptIn.add(program.fields.of((FieldInsnNode) at));
    } else if (isOnlyGiven(at) || takesAction(at, operand)) {
      fate.isGivenToEffect = true;
    } else {
      fate.isUsedOtherwise = true;
    }
  }

  private static boolean constructs(AbstractInsnNode at) {
    return at instanceof MethodInsnNode call && call.name.equals("<init>");
  }

  private boolean takesAction(AbstractInsnNode at, int operand) {
    if (!(at instanceof MethodInsnNode call)) {
      return false;
    } else if (call.owner.equals("dev/midtick/Tick")) {
      return call.name.equals("effect") ? operand > 1 : call.name.equals("whenConfirmed");
    }
    return program.calleeOf(call).summary().actions.get(operand);
  }

  /** Ends the method that was noted, and returns those of its arguments that only effects get. */
  BitSet endMethod(int arguments) {
    BitSet actions = new BitSet();
    for (int i = 0; i < arguments; i++) {
      actions.set(i, isOnlyGiven(Source.Argument.at(i)));
      fates.remove(Source.Argument.at(i));
    }
    return actions;
  }

  /** Unlike {@link #isAction}, this is known as soon as the creating method has been noted. */
  boolean isOnlyGiven(Object key) {
    Fate fate = fates.get(key);
    return fate != null && fate.isOnlyGiven();
  }

  boolean isAction(AbstractInsnNode creation) {
    Fate fate = fates.get(creation);
    if (fate == null || fate.isUsedOtherwise) {
      return false;
    }
    for (Field field : fate.keptIn) {
      if (!isOnlyGiven(field)) {
        return false;
      }
    }
    return fate.isGivenToEffect || !fate.keptIn.isEmpty();
  }
}
