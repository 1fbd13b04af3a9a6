package dev.midtick.weaver.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Fills the stubs that reach a hidden field or constructor. The class gets a static method for
 * each, since only its own code may reach a private member.
 */
public final class Accessors {
  private static final String WAS_FINAL = "Ldev/midtick/internal/WasFinal;";

  private Accessors() {}

  /** Lets any method of its class write a final field. The processor still takes it as final. */
  public static void unlock(FieldNode field) {
    if (Members.has(field.access, Opcodes.ACC_FINAL)) {
      field.access &= ~Opcodes.ACC_FINAL;
      field.visibleAnnotations = Members.with(field.visibleAnnotations, WAS_FINAL);
    }
  }

  /** Fills a {@code get} or a {@code set}. */
  static void fillField(Stub stub, ClassNode owner) {
    boolean writes = stub.job().equals("set");
    FieldNode field = fieldOf(stub, owner);
    if (field == null) {
      // The compiler dropped the link to the enclosing instance, which nothing uses.
      Members.doNothing(stub.emptied());
      return;
    }
    boolean isStatic = Members.has(field.access, Opcodes.ACC_STATIC);
    Type type = Type.getType(field.desc);
    List<Type> operands = new ArrayList<>();
    if (!isStatic) {
      operands.add(Type.getObjectType(owner.name));
    }
    if (writes) {
      operands.add(type);
      unlock(field);
    }
    Type[] types = operands.toArray(new Type[0]);
    if (!stub.method().desc.equals(erased(writes ? Type.VOID_TYPE : type, types))) {
      throw stub.stale("another type for the field " + field.name);
    }
    MethodNode accessor =
        Members.put(owner, "midtick$" + stub.job() + "$" + field.name, stub.method().desc);
    Members.loadParameters(accessor, types);
    int read = isStatic ? Opcodes.GETSTATIC : Opcodes.GETFIELD;
    int write = isStatic ? Opcodes.PUTSTATIC : Opcodes.PUTFIELD;
    accessor.visitFieldInsn(writes ? write : read, owner.name, field.name, field.desc);
    Members.returnResult(accessor);
    Members.forward(stub.emptied(), owner, accessor);
  }

  /**
   * Fills a {@code new} or a {@code record}.
   *
   * @param constructor the descriptor to call; any parameter that the stub lacks is passed null
   */
  static void fillCreator(Stub stub, ClassNode owner, String constructor) {
    if (Members.method(owner, Members.CONSTRUCTOR, constructor) == null) {
      throw stub.stale("a constructor " + constructor);
    }
    // Two constructors may differ only in classes, which the stubs' signatures do not have.
    String name = "midtick$new$" + Integer.toHexString(constructor.hashCode());
    MethodNode creator = Members.put(owner, name, stub.method().desc);
    creator.visitTypeInsn(Opcodes.NEW, owner.name);
    creator.visitInsn(Opcodes.DUP);
    Members.loadParameters(creator, Type.getArgumentTypes(constructor));
    if (!constructor.equals(stub.detail())) {
      creator.visitInsn(Opcodes.ACONST_NULL);
    }
    creator.visitMethodInsn(
        Opcodes.INVOKESPECIAL, owner.name, Members.CONSTRUCTOR, constructor, false);
    Members.returnResult(creator);
    Members.forward(stub.emptied(), owner, creator);
  }

  private static @Nullable FieldNode fieldOf(Stub stub, ClassNode owner) {
    boolean isOuter = stub.detail().isEmpty();
    for (FieldNode field : owner.fields) {
      if (isOuter
          ? Members.has(field.access, Opcodes.ACC_SYNTHETIC) && field.name.startsWith("this$")
          : field.name.equals(stub.detail())) {
        return field;
      }
    }
    if (isOuter) {
      return null;
    }
    throw stub.stale("the field " + stub.detail());
  }

  private static String erased(Type result, Type[] parameters) {
    Type[] erased = new Type[parameters.length];
    for (int i = 0; i < erased.length; i++) {
      erased[i] = erased(parameters[i]);
    }
    return Type.getMethodDescriptor(erased(result), erased);
  }

  private static Type erased(Type type) {
    return type.getSort() >= Type.ARRAY ? Members.OBJECT : type;
  }
}
