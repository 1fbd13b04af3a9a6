package dev.midtick.weaver.capture;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The classes that Kotlin compiles references such as {@code enemy::die} to, and some lambdas. They
 * are immutable, and their one constructor has none of the user's code, so a copy can call it.
 */
final class KotlinFunctions {
  private static final String BASES = "kotlin/jvm/internal/";
  private static final String RECEIVER = "receiver";

  private KotlinFunctions() {}

  static boolean includes(ClassNode type) {
    return type.superName.startsWith(BASES);
  }

  /** Returns the inherited field that holds what a reference is bound to, or null if none does. */
  static @Nullable OpenedField receiverOf(ClassNode type) {
    if (!includes(type)
        || type.superName.equals(BASES + "Lambda")
        || Type.getArgumentCount(constructorOf(type).desc) == 0) {
      return null;
    }
    FieldNode field =
        new FieldNode(Opcodes.ACC_SYNTHETIC, RECEIVER, Code.OBJECT.getDescriptor(), null, null);
    return new OpenedField(field, RECEIVER, OpenedField.Holding.CAPTURED);
  }

  /** Pushes a new object with the values of {@code fields}. What is never read is left empty. */
  static void create(ClassNode type, List<OpenedField> fields, Code create) {
    MethodNode constructor = constructorOf(type);
    Map<Integer, String> fieldsBySlot = new HashMap<>();
    for (AbstractInsnNode instruction : constructor.instructions) {
      if (instruction instanceof FieldInsnNode put
          && put.getPrevious() instanceof VarInsnNode load) {
        fieldsBySlot.put(load.var, put.name);
      }
    }
    List<String> names = fields.stream().map(field -> field.node().name).toList();
    create.newInstance(Type.getObjectType(type.name));
    create.dup();
    int slot = 1;
    for (Type parameter : Type.getArgumentTypes(constructor.desc)) {
      int number = names.indexOf(fieldsBySlot.getOrDefault(slot, RECEIVER));
      if (number >= 0) {
        create.loadField(number, fields.get(number));
        create.convert(fields.get(number).type(), parameter);
      } else if (parameter.getSort() >= Type.ARRAY) {
        create.visitInsn(Opcodes.ACONST_NULL);
      } else {
        create.push(0L);
        create.fromBits(parameter);
      }
      slot += parameter.getSize();
    }
    create.visitMethodInsn(Opcodes.INVOKESPECIAL, type.name, "<init>", constructor.desc, false);
  }

  /**
   * Adds {@link Listing#CONSTANT} if the class keeps its only object, and returns whether it does.
   */
  static boolean exposeInstance(ClassNode type) {
    Type self = Type.getObjectType(type.name);
    if (type.fields.stream()
        .noneMatch(
            field -> field.name.equals("INSTANCE") && field.desc.equals(self.getDescriptor()))) {
      return false;
    }
    Code getter = new Code(type, Opcodes.ACC_STATIC, Listing.CONSTANT, Listing.CONSTANT_DESCRIPTOR);
    getter.getStatic(self, "INSTANCE", self);
    getter.returnValue();
    return true;
  }

  private static MethodNode constructorOf(ClassNode type) {
    return type.methods.stream()
        .filter(method -> method.name.equals("<init>"))
        .findFirst()
        .orElseThrow();
  }
}
