package dev.midtick.weaver.check;

import dev.midtick.weaver.flow.Callee;
import dev.midtick.weaver.flow.Creation;
import dev.midtick.weaver.flow.Program;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * What a call through an interface does, when its receiver is an object that an unsaved field leads
 * to.
 *
 * @param changesItself whether it changes a field of that object, or something that only it holds
 */
record StaticClosure(Callee callee, boolean changesItself) {
  /** Returns null if the call cannot be for that object. */
  static @Nullable StaticClosure of(Program program, Creation made, MethodInsnNode call) {
    if (made.instruction.getOpcode() == Opcodes.NEW) {
      Callee callee =
          program.calleeOf(
              new MethodInsnNode(Opcodes.INVOKESPECIAL, made.type, call.name, call.desc));
      return callee.methods().isEmpty() ? null : new StaticClosure(callee, callee.changes(0));
    } else if (!(made.instruction instanceof InvokeDynamicInsnNode site
        && site.name.equals(call.name))) {
      return null;
    }
    boolean changes = false;
    for (Creation.Capture capture : made.captures()) {
      boolean isState = capture.isFromState() || program.build().state().isSaved(capture.type());
      changes |= !isState && program.changes(made, capture);
    }
    return new StaticClosure(program.calleeOf(made.instruction), changes);
  }
}
