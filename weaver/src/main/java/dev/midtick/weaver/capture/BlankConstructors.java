package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Adds constructors that run none of the build's code. */
record BlankConstructors(Build build) {
  static final String DESCRIPTOR = "(L" + OpenMethods.OPEN_FIELDS + ";)V";

  /** Returns whether the class has one now. */
  boolean addTo(String name) {
    ClassFile file = build.find(name);
    if (file == null || Methods.declared(file.outline(), "<init>", DESCRIPTOR) != null) {
      return file != null;
    }
    String parent = file.outline().superName;
    boolean chains = build.owns(parent);
    if (chains ? !addTo(parent) : !hasNoArgumentConstructor(parent)) {
      return false;
    }
    ClassNode type = file.edit();
    Code code = new Code(type, Opcodes.ACC_PUBLIC, "<init>", DESCRIPTOR);
    code.loadThis();
    code.loadArgs(0, chains ? 1 : 0);
    code.visitMethodInsn(
        Opcodes.INVOKESPECIAL, parent, "<init>", chains ? DESCRIPTOR : "()V", false);
    code.returnValue();
    return true;
  }

  private boolean hasNoArgumentConstructor(String name) {
    ClassFile file = build.find(name);
    MethodNode found = file == null ? null : Methods.declared(file.outline(), "<init>", "()V");
    return found != null && (found.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0;
  }
}
