package dev.midtick.weaver.capture;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Makes a class implement the runtime's {@code OpenFields}. */
final class OpenMethods {
  static final String OPEN_FIELDS = "dev/midtick/internal/OpenFields";
  static final String CREATE = "midtick$create";
  static final String CREATE_DESCRIPTOR = "([J[Ljava/lang/Object;)Ljava/lang/Object;";
  static final String TYPES = "midtick$types";
  static final String TYPES_DESCRIPTOR = "()[Ljava/lang/Class;";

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

  static String describe(String stableName, boolean isImmutable, List<OpenedField> fields) {
    return (isImmutable ? "immutable " : "mutable ")
        + stableName
        + ";"
        + fields.stream().map(OpenedField::entry).collect(Collectors.joining());
  }

  /** Adds all the methods, and returns {@link #CREATE} for the caller to fill. */
  Code add(String stableName, boolean isImmutable) {
    type.interfaces.add(OPEN_FIELDS);
    // The constant for a class came with Java 5.
    if ((type.version & 0xFFFF) < Opcodes.V1_5) {
      type.version = Opcodes.V1_5;
    }
    Code describe = method("midtickFields", "()Ljava/lang/String;");
    describe.push(describe(stableName, isImmutable, fields));
    describe.returnValue();
    byField(method("midtickBits", "(I)J"), OpenedField::isPrimitive, OpenMethods::getBits);
    byField(
        method("midtickObject", "(I)Ljava/lang/Object;"),
        field -> !field.isPrimitive(),
        (code, field) -> code.getOwn(field.node()));
    byField(
        method("midtickSet", "(IJLjava/lang/Object;)V"), field -> !isImmutable, OpenMethods::set);
    Code types = new Code(type, Opcodes.ACC_STATIC, TYPES, TYPES_DESCRIPTOR);
    types.pushArray(Type.getType(Class.class), fields, field -> types.push(field.type()));
    types.returnValue();
    Code create = method("midtickCreate", CREATE_DESCRIPTOR);
    create.loadArgs();
    create.callStatic(type.name, CREATE, CREATE_DESCRIPTOR);
    create.returnValue();
    return new Code(type, Opcodes.ACC_STATIC, CREATE, CREATE_DESCRIPTOR);
  }

  private Code method(String name, String descriptor) {
    return new Code(type, Opcodes.ACC_PUBLIC, name, descriptor);
  }

  /** Writes a switch over the field number in the first argument. */
  private void byField(Code code, Predicate<OpenedField> test, BiConsumer<Code, OpenedField> body) {
    int[] numbers =
        IntStream.range(firstOwn, fields.size()).filter(i -> test.test(fields.get(i))).toArray();
    code.returnByNumber(numbers, number -> body.accept(code, fields.get(number)));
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
      code.fromBits(field.type());
    } else {
      code.loadArg(2);
      code.checkCast(field.type());
    }
    code.put(field.node());
  }
}
