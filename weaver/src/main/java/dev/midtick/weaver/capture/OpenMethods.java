package dev.midtick.weaver.capture;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Makes a class implement the runtime's {@code OpenFields}. */
final class OpenMethods {
  static final String OPEN_FIELDS = "dev/midtick/internal/OpenFields";

  private static final String FLOAT = "java/lang/Float";
  private static final String DOUBLE = "java/lang/Double";

  private final ClassNode type;
  private final List<OpenedField> fields;
  private final int firstOwn;

  /** Takes the fields of the opened superclasses, and from {@code firstOwn} on the class's own. */
  OpenMethods(ClassNode type, List<OpenedField> fields, int firstOwn) {
    this.type = type;
    this.fields = fields;
    this.firstOwn = firstOwn;
  }

  /** Adds all the methods, and returns {@code midtickCreate} for the caller to fill. */
  Code add(String stableName, boolean isImmutable) {
    type.interfaces.add(OPEN_FIELDS);
    Code describe = method("midtickFields", "()Ljava/lang/String;");
    describe.push(
        (isImmutable ? "immutable " : "mutable ")
            + stableName
            + ";"
            + fields.stream().map(OpenedField::entry).collect(Collectors.joining()));
    describe.returnValue();
    byField(method("midtickBits", "(I)J"), OpenedField::isPrimitive, OpenMethods::getBits);
    byField(
        method("midtickObject", "(I)Ljava/lang/Object;"),
        field -> !field.isPrimitive(),
        (code, field) -> code.getOwn(field.node()));
    byField(
        method("midtickSet", "(IJLjava/lang/Object;)V"), field -> !isImmutable, OpenMethods::set);
    return method("midtickCreate", "([Ljava/lang/Object;)Ljava/lang/Object;");
  }

  private Code method(String name, String descriptor) {
    return new Code(type, Opcodes.ACC_PUBLIC, name, descriptor);
  }

  /** Writes a switch over the field number in the first argument. */
  private void byField(Code code, Predicate<OpenedField> test, BiConsumer<Code, OpenedField> body) {
    int[] numbers =
        IntStream.range(firstOwn, fields.size()).filter(i -> test.test(fields.get(i))).toArray();
    if (numbers.length > 0) {
      Label[] cases = IntStream.of(numbers).mapToObj(i -> new Label()).toArray(Label[]::new);
      Label other = new Label();
      code.loadArg(0);
      code.visitLookupSwitchInsn(other, numbers, cases);
      for (int i = 0; i < numbers.length; i++) {
        code.markTarget(cases[i]);
        body.accept(code, fields.get(numbers[i]));
        code.returnValue();
      }
      code.markTarget(other);
    }
    if (firstOwn == 0) {
      code.throwException(Type.getType(IllegalArgumentException.class), "No such field");
      return;
    }
    code.loadThis();
    code.loadArgs();
    String descriptor = Type.getMethodDescriptor(code.getReturnType(), code.getArgumentTypes());
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, type.superName, code.getName(), descriptor, false);
    code.returnValue();
  }

  private static void getBits(Code code, OpenedField field) {
    code.getOwn(field.node());
    int sort = field.type().getSort();
    if (sort == Type.DOUBLE) {
      code.visitMethodInsn(Opcodes.INVOKESTATIC, DOUBLE, "doubleToRawLongBits", "(D)J", false);
    } else if (sort == Type.FLOAT) {
      code.visitMethodInsn(Opcodes.INVOKESTATIC, FLOAT, "floatToRawIntBits", "(F)I", false);
    }
    if (field.type().getSize() == 1) {
      code.visitInsn(Opcodes.I2L);
    }
  }

  private static void set(Code code, OpenedField field) {
    code.loadThis();
    if (field.isPrimitive()) {
      code.loadArg(1);
      if (field.type().getSize() == 1) {
        code.visitInsn(Opcodes.L2I);
      }
    } else {
      code.loadArg(2);
      code.checkCast(field.type());
    }
    int sort = field.type().getSort();
    if (sort == Type.DOUBLE) {
      code.visitMethodInsn(Opcodes.INVOKESTATIC, DOUBLE, "longBitsToDouble", "(J)D", false);
    } else if (sort == Type.FLOAT) {
      code.visitMethodInsn(Opcodes.INVOKESTATIC, FLOAT, "intBitsToFloat", "(I)F", false);
    }
    code.put(field.node());
  }
}
