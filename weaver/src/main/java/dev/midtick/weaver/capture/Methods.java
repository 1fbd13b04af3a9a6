package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the methods that instructions name. */
final class Methods {
  private Methods() {}

  static @Nullable MethodNode declared(ClassNode owner, String name, String descriptor) {
    for (MethodNode method : owner.methods) {
      if (method.name.equals(name) && method.desc.equals(descriptor)) {
        return method;
      }
    }
    return null;
  }

  /** Returns whether any other class of the package of {@code caller} could surely make a call. */
  static boolean isOpenToPackage(MethodInsnNode call, String caller, Build build) {
    boolean isSpecial = call.getOpcode() == Opcodes.INVOKESPECIAL && !call.name.equals("<init>");
    if (isSpecial || call.owner.startsWith("[")) {
      return false;
    }
    List<ClassFile> lineage = build.lineage(call.owner);
    for (ClassFile file : lineage) {
      MethodNode method = declared(file.outline(), call.name, call.desc);
      if (method != null) {
        return (method.access & Opcodes.ACC_PUBLIC) != 0
            || ((method.access & Opcodes.ACC_PRIVATE) == 0 && inOnePackage(file.name(), caller));
      }
    }
    // If no class is missing, it is inherited from an interface, and so is public.
    return !lineage.isEmpty() && lineage.get(lineage.size() - 1).outline().superName == null;
  }

  static boolean inOnePackage(String a, String b) {
    return a.substring(0, a.lastIndexOf('/') + 1).equals(b.substring(0, b.lastIndexOf('/') + 1));
  }
}
