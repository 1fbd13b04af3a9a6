package dev.midtick.weaver.flow;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** A method of the build. Its lists are filled when {@link Program#analyze} reaches it. */
public final class Method {
  /** The class that declares it. */
  public final ClassNode owner;

  /** Its declaration and code. */
  public final MethodNode node;

  /** What it does to fields, itself or by passing what they hold to another method. */
  public final List<Use> uses = new ArrayList<>();

  /** Its calls. A closure counts as called where it is created. */
  public final List<Call> calls = new ArrayList<>();

  /** The new objects that it puts in the state. */
  public final List<Store> stores = new ArrayList<>();

  /** It is empty until the analysis has ended, which is what a recursive call sees. */
  Summary summary = new Summary();

  Method(ClassNode owner, MethodNode node) {
    this.owner = owner;
    this.node = node;
  }

  /** Returns whether it is a constructor or a static initializer. */
  public boolean initializes() {
    return node.name.startsWith("<");
  }

  /** Returns whether it has no receiver. */
  public boolean isStatic() {
    return (node.access & Opcodes.ACC_STATIC) != 0;
  }
}
