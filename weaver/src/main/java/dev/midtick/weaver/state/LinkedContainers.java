package dev.midtick.weaver.state;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.Step;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Makes state classes, and the classes inside them, create a {@code LinkedHashMap} or a {@code
 * LinkedHashSet} where they created the plain form, whose order a restore cannot put back. The
 * linked forms are subclasses with the same constructors, so no other code has to change.
 */
public final class LinkedContainers implements Step {
  private static final Map<String, String> LINKED =
      Map.of(
          "java/util/HashMap", "java/util/LinkedHashMap",
          "java/util/HashSet", "java/util/LinkedHashSet");

  private static final String COLLECTORS = "java/util/stream/Collectors";
  private static final String KOTLIN = "kotlin/collections/";
  private static final Set<String> HASHING_COLLECTORS = Set.of("toSet", "toMap", "groupingBy");

  /** Creates the step. */
  public LinkedContainers() {}

  @Override
  public void apply(Build build) {
    for (ClassFile file : build.classes()) {
      if (build.state().isInSavedClass(file.name())
          && (file.mayMention("java/util/Hash") || file.mayMention(COLLECTORS))) {
        for (MethodNode method : file.node().methods) {
          if (rewrite(method)) {
            file.edit();
          }
        }
      }
    }
  }

  private static boolean rewrite(MethodNode method) {
    boolean changed = false;
    // A subclass's call of super(...) is the only constructor call that follows no `new`.
    int unconstructed = 0;
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW) {
        unconstructed += LINKED.containsKey(made.desc) ? 1 : 0;
        made.desc = LINKED.getOrDefault(made.desc, made.desc);
      } else if (instruction instanceof MethodInsnNode call) {
        boolean constructs = call.name.equals(Members.CONSTRUCTOR);
        Handle called = new Handle(Opcodes.H_INVOKESTATIC, call.owner, call.name, call.desc, false);
        Handle linked = linked(called);
        if (call.owner.startsWith(KOTLIN) && call.name.equals("toHashSet")) {
          call.name = "toMutableSet";
          call.desc = call.desc.replace(")Ljava/util/HashSet;", ")Ljava/util/Set;");
          method.instructions.insert(
              call, new TypeInsnNode(Opcodes.CHECKCAST, "java/util/HashSet"));
          changed = true;
        } else if (!linked.equals(called) && (!constructs || unconstructed > 0)) {
          unconstructed -= constructs ? 1 : 0;
          call.owner = linked.getOwner();
          call.name = linked.getName();
          call.desc = linked.getDesc();
          changed = true;
        }
      } else if (instruction instanceof InvokeDynamicInsnNode call
          // A serializable reference is written by its method's name, so it must keep that.
          && call.bsm.getName().equals("metafactory")
          && call.bsmArgs[1] instanceof Handle referenced) {
        call.bsmArgs[1] = linked(referenced);
        changed |= !referenced.equals(call.bsmArgs[1]);
      }
    }
    return changed;
  }

  /** Returns the method or constructor to call instead, which for most is the same one. */
  private static Handle linked(Handle method) {
    String owner = LINKED.get(method.getOwner());
    String name = method.getName();
    String descriptor = method.getDesc();
    if (owner != null && name.startsWith("newHash")) {
      name = name.replace("new", "newLinked");
      descriptor = Type.getMethodDescriptor(Type.getObjectType(owner), Type.INT_TYPE);
    } else if (method.getOwner().equals(COLLECTORS)
        && HASHING_COLLECTORS.contains(name)
        && !descriptor.contains("Supplier")) {
      owner = "dev/midtick/internal/LinkedCollectors";
    } else if (method.getOwner().startsWith(KOTLIN) && name.matches("hash(Map|Set)Of")) {
      owner = method.getOwner();
      name = name.replace("hash", "linked");
      descriptor = descriptor.replace(")Ljava/util/Hash", ")Ljava/util/LinkedHash");
    } else if (owner == null || !name.equals(Members.CONSTRUCTOR)) {
      return method;
    }
    return new Handle(method.getTag(), owner, name, descriptor, false);
  }
}
