package dev.midtick.weaver.capture;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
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

  /** Returns what {@code result} pushes if the first argument is one of these, and else goes on. */
  void returnByNumber(int[] numbers, IntConsumer result) {
    if (numbers.length == 0) {
      return;
    }
    Label[] cases = IntStream.of(numbers).mapToObj(i -> new Label()).toArray(Label[]::new);
    Label other = new Label();
    loadArg(0);
    visitLookupSwitchInsn(other, numbers, cases);
    for (int i = 0; i < numbers.length; i++) {
      markTarget(cases[i]);
      result.accept(numbers[i]);
      returnValue();
    }
    markTarget(other);
  }

  void returnNull() {
    visitInsn(Opcodes.ACONST_NULL);
    returnValue();
  }

  /** Calls a static method of a class that is no interface. */
  void callStatic(String type, String name, String descriptor) {
    visitMethodInsn(Opcodes.INVOKESTATIC, type, name, descriptor, false);
  }

  /** Pushes an array of what {@code element} pushes for each item. */
  <T> void pushArray(Type component, List<T> items, Consumer<T> element) {
    push(items.size());
    newArray(component);
    for (int i = 0; i < items.size(); i++) {
      dup();
      push(i);
      element.accept(items.get(i));
      arrayStore(component);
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

  /**
   * Pushes a field's value, in a method whose arguments are an array of bits and one of objects.
   */
  void loadField(int number, OpenedField field) {
    loadArg(field.isPrimitive() ? 0 : 1);
    push(number);
    if (field.isPrimitive()) {
      arrayLoad(Type.LONG_TYPE);
      fromBits(field.type());
    } else {
      arrayLoad(OBJECT);
      checkCast(field.type());
    }
  }

  /** Replaces the long on the stack by the primitive that has those bits. */
  void fromBits(Type type) {
    if (type.getSize() == 1) {
      visitInsn(Opcodes.L2I);
    }
    if (type.getSort() == Type.DOUBLE) {
      callStatic("java/lang/Double", "longBitsToDouble", "(J)D");
    } else if (type.getSort() == Type.FLOAT) {
      callStatic("java/lang/Float", "intBitsToFloat", "(I)F");
    }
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
