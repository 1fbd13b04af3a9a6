package dev.midtick.weaver.flow;

import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** An instruction that makes an object: a lambda, an array, a {@code new} or a factory's call. */
public final class Creation implements Source {
  /** The method that makes the object. */
  public final Method method;

  /** Where in that method. */
  public final AbstractInsnNode instruction;

  /** The internal name of its class, or of a lambda's interface. */
  public final String type;

  List<Capture> captures = List.of();

  /** The new objects that it holds. */
  Value contents = Value.UNKNOWN;

  /**
   * An object that a lambda captures.
   *
   * @param index its position among the captured values
   * @param type its declared class, or the descriptor of its array type
   * @param isThis whether it is the receiver of the method that creates the lambda
   * @param holders the saved fields that hold it
   * @param isFromState whether it was read from a saved field, or from what one holds
   */
  public record Capture(
      int index, String type, boolean isThis, List<Field> holders, boolean isFromState) {}

  Creation(Method method, AbstractInsnNode instruction, String type) {
    this.method = method;
    this.instruction = instruction;
    this.type = type;
  }

  /** Returns the argument at which a closure's code gets the first one of its caller. */
  int firstParameter() {
    Handle target = Program.targetOf(instruction);
    if (target == null || target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
      return 1;
    }
    return Type.getArgumentCount(((InvokeDynamicInsnNode) instruction).desc);
  }

  /** Returns the objects that a lambda captures. */
  public List<Capture> captures() {
    return captures;
  }
}
