package dev.midtick.weaver.state;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Lets a loader run the {@link Initializer} of one field, which an older save file lacks, in a
 * class that has no constructor to call. The class and its superclasses each get a static method.
 */
final class InitialValues {
  static final String JOB = "initialize";

  private static final String METHOD = "midtick$start";
  private static final int NOT_SET = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL | Opcodes.ACC_TRANSIENT;

  // Keeps the method below the size limit.
  private static final int MOST_INSTRUCTIONS = 10_000;
  private static final int INSTRUCTIONS_PER_FIELD = 8;

  private final Build build;

  InitialValues(Build build) {
    this.build = build;
  }

  /** Fills a stub, once every saved field has lost its {@code final}. */
  void fill(Stub stub, ClassFile generated) {
    ClassFile type = build.find(stub.owner());
    MethodNode body = stub.emptied();
    if (type != null && addTo(type) && ClassLiterals.canName(generated, type)) {
      body.visitVarInsn(Opcodes.ALOAD, 1);
      body.visitTypeInsn(Opcodes.CHECKCAST, type.name());
      body.visitVarInsn(Opcodes.ALOAD, 2);
      body.visitMethodInsn(Opcodes.INVOKESTATIC, type.name(), METHOD, descriptorIn(type), false);
    } else {
      body.visitInsn(Opcodes.ICONST_0);
    }
    Members.returnResult(body);
  }

  /** The object comes first, where an initializer expects {@code this}. */
  private static String descriptorIn(ClassFile type) {
    return "(L" + type.name() + ";Ljava/lang/String;)Z";
  }

  /** Returns whether a class has the method. */
  private boolean addTo(ClassFile file) {
    if (!build.owns(file.name())) {
      return Members.method(file.outline(), METHOD, descriptorIn(file)) != null;
    }
    ClassNode type = file.edit();
    List<FieldNode> fields =
        type.fields.stream().filter(field -> !Members.has(field.access, NOT_SET)).toList();
    Map<String, Initializer> initializers =
        ConstructorStatements.agreedIn(
            type,
            write ->
                write.owner.equals(type.name)
                    && fields.stream().anyMatch(field -> field.name.equals(write.name)));
    MethodNode method = Members.put(type, METHOD, descriptorIn(file));
    int room = MOST_INSTRUCTIONS;
    for (FieldNode field : fields) {
      Initializer initializer = initializers.get(field.name);
      room -= INSTRUCTIONS_PER_FIELD + (initializer == null ? 0 : initializer.code().size());
      if (room < 0) {
        break;
      }
      addCase(method, field.name, initializer);
    }
    List<ClassFile> lineage = build.lineage(file.name());
    if (room >= 0 && lineage.size() > 1 && addTo(lineage.get(1))) {
      method.visitVarInsn(Opcodes.ALOAD, 0);
      method.visitVarInsn(Opcodes.ALOAD, 1);
      method.visitMethodInsn(
          Opcodes.INVOKESTATIC, type.superName, METHOD, descriptorIn(lineage.get(1)), false);
    } else {
      method.visitInsn(Opcodes.ICONST_0);
    }
    Members.returnResult(method);
    return true;
  }

  /** A field with no initializer has a case too, since it may hide one that has. */
  private static void addCase(MethodNode method, String field, @Nullable Initializer initializer) {
    Label other = new Label();
    method.visitVarInsn(Opcodes.ALOAD, 1);
    method.visitLdcInsn(field);
    method.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL, "java/lang/String", "equals", "(Ljava/lang/Object;)Z", false);
    method.visitJumpInsn(Opcodes.IFEQ, other);
    if (initializer != null) {
      Label done = new Label();
      method.visitVarInsn(Opcodes.ALOAD, 0);
      method.visitJumpInsn(Opcodes.IFNULL, done);
      initializer.appendTo(method);
      mark(method, done);
    }
    method.visitInsn(initializer != null ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
    Members.returnResult(method);
    mark(method, other);
  }

  private static void mark(MethodNode method, Label target) {
    method.visitLabel(target);
    method.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
  }
}
