package dev.midtick.weaver.capture;

import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** Adds one synthetic method to a class. It has no lines, so debuggers step through it. */
final class Code extends GeneratorAdapter {
  static final Type OBJECT = Type.getObjectType("java/lang/Object");

  private static final List<Type> PRIMITIVES =
      List.of(
          Type.BOOLEAN_TYPE,
          Type.CHAR_TYPE,
          Type.BYTE_TYPE,
          Type.SHORT_TYPE,
          Type.INT_TYPE,
          Type.LONG_TYPE,
          Type.FLOAT_TYPE,
          Type.DOUBLE_TYPE);
  private static final List<String> BOXES =
      List.of("Boolean", "Character", "Byte", "Short", "Integer", "Long", "Float", "Double");

  private final ClassNode owner;

  Code(ClassNode owner, int access, String name, String descriptor) {
    super(
        Opcodes.ASM9,
        owner.visitMethod(access | Opcodes.ACC_SYNTHETIC, name, descriptor, null, null),
        access,
        name,
        descriptor);
    this.owner = owner;
  }

  /** Marks the target of a jump, where the stack is empty and only these locals are new. */
  void markTarget(Label label, Object... locals) {
    mark(label);
    if ((owner.version & 0xFFFF) >= Opcodes.V1_6) {
      mv.visitFrame(
          locals.length == 0 ? Opcodes.F_SAME : Opcodes.F_APPEND, locals.length, locals, 0, null);
    }
  }

  /** Replaces an object of this class on the stack by one of its fields. */
  void get(FieldNode field) {
    visitFieldInsn(Opcodes.GETFIELD, owner.name, field.name, field.desc);
  }

  void getOwn(FieldNode field) {
    loadThis();
    get(field);
  }

  void put(FieldNode field) {
    visitFieldInsn(Opcodes.PUTFIELD, owner.name, field.name, field.desc);
  }

  /** Pushes an element of the array of objects in an argument, as a {@code type}. */
  void loadElement(int argument, int index, Type type) {
    loadArg(argument);
    push(index);
    arrayLoad(OBJECT);
    checkCast(type);
  }

  /** Casts, boxes, unboxes or widens the value on the stack, as a method reference does. */
  void convert(Type from, Type to) {
    if (from.equals(to)) {
      return;
    }
    boolean fromPrimitive = PRIMITIVES.contains(from);
    if (fromPrimitive && PRIMITIVES.contains(to)) {
      cast(from, to);
    } else if (fromPrimitive) {
      Type unboxed = unboxed(to, from);
      cast(from, unboxed);
      valueOf(unboxed);
    } else if (PRIMITIVES.contains(to)) {
      Type unboxed = unboxed(from, to);
      unbox(unboxed);
      cast(unboxed, to);
    } else {
      checkCast(to);
    }
  }

  private static Type unboxed(Type box, Type otherwise) {
    int index = BOXES.indexOf(box.getInternalName().replace("java/lang/", ""));
    return index >= 0 && box.getInternalName().startsWith("java/")
        ? PRIMITIVES.get(index)
        : otherwise;
  }
}
