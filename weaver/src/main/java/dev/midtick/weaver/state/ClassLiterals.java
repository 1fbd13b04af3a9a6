package dev.midtick.weaver.state;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.State;
import dev.midtick.weaver.model.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Where generated source looks up a class of the build that Java does not let it name, puts the
 * class itself. The JVM has no private classes, so that leaves no use of {@code java.lang.invoke}.
 */
public final class ClassLiterals implements Step {
  private static final String HANDLES = "dev/midtick/internal/Handles";
  private static final String LOOKUP = "Ljava/lang/invoke/MethodHandles$Lookup;";

  /** Creates the step. */
  public ClassLiterals() {}

  static boolean canName(ClassFile user, ClassFile type) {
    return Members.has(type.outline().access, Opcodes.ACC_PUBLIC)
        || ClassFile.packageOf(type.name()).equals(ClassFile.packageOf(user.name()));
  }

  @Override
  public void apply(Build build) {
    List<ClassFile> users =
        build.generatedClasses().stream().filter(file -> file.mayMention(LOOKUP)).toList();
    for (ClassFile user : users) {
      for (MethodNode method : List.copyOf(user.node().methods)) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
          if (instruction instanceof MethodInsnNode call
              && call.owner.equals(HANDLES)
              && call.name.equals("type")) {
            replace(call, method, user, build);
          }
        }
      }
    }
    for (ClassFile file : users) {
      if (file.name().endsWith(State.CODE_SUFFIX) && !readsLookupOf(file.name(), users)) {
        removeLookup(file.edit());
      }
      // javac lists every nested class that a file names, and the JVM needs no entry for this one.
      if (file.isEdited()) {
        file.edit().innerClasses.removeIf(inner -> LOOKUP.equals("L" + inner.name + ";"));
      }
    }
  }

  /**
   * Replaces {@code Handles.type(lookup, descriptor)}, whose arguments are one instruction each.
   */
  private static void replace(MethodInsnNode call, MethodNode method, ClassFile user, Build build) {
    AbstractInsnNode descriptor = before(call);
    AbstractInsnNode literal =
        descriptor instanceof LdcInsnNode constant && constant.cst instanceof String text
            ? literal(Type.getType(text), user, build)
            : null;
    if (literal != null) {
      user.edit();
      method.instructions.remove(before(descriptor));
      method.instructions.remove(descriptor);
      method.instructions.set(call, literal);
    }
  }

  private static @Nullable AbstractInsnNode literal(Type type, ClassFile user, Build build) {
    String name = (type.getSort() == Type.ARRAY ? type.getElementType() : type).getInternalName();
    ClassFile named = build.owns(name) ? build.find(name) : null;
    if (named == null) {
      return null;
    } else if (canName(user, named)) {
      return new LdcInsnNode(type);
    }
    for (ClassFile neighbour : build.generatedClasses()) {
      if (neighbour.name().endsWith(State.CODE_SUFFIX) && canName(neighbour, named)) {
        String method = "midtick$class$" + type.getDescriptor().replaceAll("[/;\\[]", "\\$");
        MethodNode getter = Members.put(neighbour.edit(), method, "()Ljava/lang/Class;");
        getter.visitLdcInsn(type);
        Members.returnResult(getter);
        return new MethodInsnNode(Opcodes.INVOKESTATIC, neighbour.name(), method, getter.desc);
      }
    }
    return null;
  }

  private static boolean readsLookupOf(String owner, List<ClassFile> users) {
    for (ClassFile user : users) {
      for (MethodNode method : user.node().methods) {
        for (AbstractInsnNode instruction : method.instructions) {
          if (isLookup(instruction, Opcodes.GETSTATIC)
              && ((FieldInsnNode) instruction).owner.equals(owner)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static void removeLookup(ClassNode generated) {
    generated.fields.removeIf(field -> field.desc.equals(LOOKUP));
    for (MethodNode method : generated.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (isLookup(instruction, Opcodes.PUTSTATIC)) {
          method.instructions.remove(before(instruction));
          method.instructions.remove(instruction);
        }
      }
    }
  }

  private static boolean isLookup(AbstractInsnNode instruction, int opcode) {
    return instruction.getOpcode() == opcode && ((FieldInsnNode) instruction).desc.equals(LOOKUP);
  }

  private static AbstractInsnNode before(AbstractInsnNode instruction) {
    AbstractInsnNode previous = instruction.getPrevious();
    return previous.getOpcode() < 0 ? before(previous) : previous;
  }
}
