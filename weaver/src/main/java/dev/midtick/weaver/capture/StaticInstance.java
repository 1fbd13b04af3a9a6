package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Lets a loader find the object of a local class that a static initializer creates, so that a
 * loaded game can still compare it with the constant that holds it.
 */
final class StaticInstance {
  private static final String FIELD = LambdaClass.PREFIX + "only";
  private static final String INITIALIZE = LambdaClass.PREFIX + "initialize";

  private StaticInstance() {}

  /** Returns the call of a class's constructor in its host's static initializer, or null. */
  static @Nullable AbstractInsnNode creationOf(ClassNode type, Build build) {
    MethodNode start = initializerOfHost(type, build);
    for (AbstractInsnNode instruction : start == null ? new InsnList() : start.instructions) {
      if (instruction instanceof MethodInsnNode call
          && call.owner.equals(type.name)
          && call.name.equals("<init>")) {
        return call;
      }
    }
    return null;
  }

  private static @Nullable MethodNode initializerOfHost(ClassNode type, Build build) {
    String outer = type.outerClass;
    ClassFile host = outer != null && build.owns(outer) ? build.find(outer) : null;
    return host == null ? null : Methods.declared(host.node(), "<clinit>", "()V");
  }

  /** Adds {@link Listing#CONSTANT} if there is such an object, and returns whether there is. */
  static boolean expose(ClassNode type, Build build) {
    AbstractInsnNode creation = creationOf(type, build);
    if (creation == null) {
      return false;
    }
    String descriptor = Code.OBJECT.getDescriptor();
    type.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC, FIELD, descriptor, null, null);
    InsnList start = Objects.requireNonNull(initializerOfHost(type, build)).instructions;
    start.insert(creation, new FieldInsnNode(Opcodes.PUTSTATIC, type.name, FIELD, descriptor));
    start.insert(creation, new InsnNode(Opcodes.DUP));
    addGetter(type, Objects.requireNonNull(build.find(type.outerClass)).edit());
    return true;
  }

  private static void addGetter(ClassNode type, ClassNode host) {
    Code getter = new Code(type, Opcodes.ACC_STATIC, Listing.CONSTANT, Listing.CONSTANT_DESCRIPTOR);
    // Reading a field has the JVM run the host's initializer. Any class file may have this one.
    if (host.fields.stream().noneMatch(field -> field.name.equals(INITIALIZE))) {
      int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
      host.visitField(access | Opcodes.ACC_SYNTHETIC, INITIALIZE, "Z", null, null);
    }
    getter.getStatic(Type.getObjectType(host.name), INITIALIZE, Type.BOOLEAN_TYPE);
    getter.pop();
    getter.getStatic(Type.getObjectType(type.name), FIELD, Code.OBJECT);
    getter.returnValue();
  }
}
