package dev.midtick.weaver.capture;

import java.lang.invoke.LambdaMetafactory;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A lambda or a method reference, as its instruction describes it to {@link LambdaMetafactory}.
 *
 * @param methods the erased types of the interface's method, and of its bridges
 * @param markers further interfaces to implement
 */
record Lambda(
    InvokeDynamicInsnNode site, Set<Type> methods, List<Type> markers, boolean isSerializable) {
  static final String METAFACTORY = "java/lang/invoke/LambdaMetafactory";

  /** Returns null for any other instruction. */
  static @Nullable Lambda at(AbstractInsnNode instruction) {
    if (!(instruction instanceof InvokeDynamicInsnNode site)
        || !site.bsm.getOwner().equals(METAFACTORY)) {
      return null;
    }
    Iterator<Object> more = List.of(site.bsmArgs).listIterator(3);
    int flags = more.hasNext() ? (Integer) more.next() : 0;
    List<Type> markers = counted(more, flags & LambdaMetafactory.FLAG_MARKERS);
    Set<Type> methods = new LinkedHashSet<>(List.of((Type) site.bsmArgs[0]));
    methods.addAll(counted(more, flags & LambdaMetafactory.FLAG_BRIDGES));
    return new Lambda(site, methods, markers, (flags & LambdaMetafactory.FLAG_SERIALIZABLE) != 0);
  }

  private static List<Type> counted(Iterator<Object> arguments, int flag) {
    List<Type> types = new ArrayList<>();
    for (int left = flag == 0 ? 0 : (Integer) arguments.next(); left > 0; left--) {
      types.add((Type) arguments.next());
    }
    return types;
  }

  boolean captures() {
    return !site.desc.startsWith("()");
  }

  Handle target() {
    return (Handle) site.bsmArgs[1];
  }

  /** Returns the type of the interface's method with its type arguments filled in. */
  Type instantiated() {
    return (Type) site.bsmArgs[2];
  }

  boolean constructs() {
    return target().getTag() == Opcodes.H_NEWINVOKESPECIAL;
  }

  /** Returns whether the first value that goes to the target is the object to call it on. */
  boolean hasReceiver() {
    return target().getTag() != Opcodes.H_INVOKESTATIC && !constructs();
  }

  /** Returns a new instruction that calls the target. */
  MethodInsnNode callOfTarget() {
    Handle target = target();
    int opcode =
        switch (target.getTag()) {
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
          case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
          default -> Opcodes.INVOKESPECIAL;
        };
    return new MethodInsnNode(
        opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
  }

  /** Returns the method that the compiler made of the body, or null for a method reference. */
  @Nullable MethodNode bodyIn(ClassNode host) {
    MethodNode method =
        target().getOwner().equals(host.name)
            ? Methods.declared(host, target().getName(), target().getDesc())
            : null;
    // Kotlin's, such as tick$lambda$0, are not synthetic.
    return method != null
            && ((method.access & Opcodes.ACC_SYNTHETIC) != 0 || method.name.contains("$lambda"))
        ? method
        : null;
  }

  /** Returns what is equal for the copies of one expression, as in each constructor. */
  List<Object> key() {
    return List.of(site.name, site.desc, List.of(site.bsmArgs));
  }
}
