package dev.midtick.weaver.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds and adds the members of a class, and writes the instructions that all steps need. */
final class Members {
  static final String WEAVING = "dev/midtick/internal/Weaving";
  static final String CONSTRUCTOR = "<init>";
  static final Type OBJECT = Type.getType(Object.class);

  private Members() {}

  static boolean has(int access, int flag) {
    return (access & flag) != 0;
  }

  static @Nullable MethodNode method(ClassNode owner, String name, String descriptor) {
    for (MethodNode method : owner.methods) {
      if (method.name.equals(name) && method.desc.equals(descriptor)) {
        return method;
      }
    }
    return null;
  }

  /**
   * Returns an empty static method or constructor, which compilers do not see. It takes the place
   * of any that an earlier weaving added, so that weaving again gives the same bytes.
   */
  static MethodNode put(ClassNode owner, String name, String descriptor) {
    // Reflective code often takes a class's only public constructor, so ours is not public.
    int access =
        name.equals(CONSTRUCTOR) ? Opcodes.ACC_PROTECTED : Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
    MethodNode added = new MethodNode(access | Opcodes.ACC_SYNTHETIC, name, descriptor, null, null);
    int earlier = owner.methods.indexOf(method(owner, name, descriptor));
    if (earlier < 0) {
      owner.methods.add(added);
    } else {
      owner.methods.set(earlier, added);
    }
    return added;
  }

  /** Loads all parameters of a static method, and casts each object to its one of {@code types}. */
  static void loadParameters(MethodNode method, Type... types) {
    Type[] parameters = Type.getArgumentTypes(method.desc);
    int slot = 0;
    for (int i = 0; i < parameters.length; i++) {
      method.visitVarInsn(parameters[i].getOpcode(Opcodes.ILOAD), slot);
      slot += parameters[i].getSize();
      if (!types[i].equals(parameters[i])) {
        method.visitTypeInsn(Opcodes.CHECKCAST, types[i].getInternalName());
      }
    }
  }

  static void returnResult(MethodNode method) {
    method.visitInsn(Type.getReturnType(method.desc).getOpcode(Opcodes.IRETURN));
  }

  /** Makes a method return at once, with null unless it is void. */
  static void doNothing(MethodNode method) {
    if (!method.desc.endsWith(")V")) {
      method.visitInsn(Opcodes.ACONST_NULL);
    }
    returnResult(method);
  }

  /** Makes a static method call one with the same descriptor. */
  static void forward(MethodNode from, ClassNode owner, MethodNode to) {
    loadParameters(from, Type.getArgumentTypes(from.desc));
    from.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        owner.name,
        to.name,
        to.desc,
        has(owner.access, Opcodes.ACC_INTERFACE));
    returnResult(from);
  }

  /** Returns a list of annotations that has a mark. ASM gives null for an empty list. */
  static List<AnnotationNode> with(@Nullable List<AnnotationNode> annotations, String mark) {
    List<AnnotationNode> all = annotations == null ? new ArrayList<>() : annotations;
    if (all.stream().noneMatch(annotation -> annotation.desc.equals(mark))) {
      all.add(new AnnotationNode(mark));
    }
    return all;
  }
}
