package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Tells closures apart by the names of the fields and methods that they use. It leaves out whatever
 * a compiler may add by itself, and numbers, which a game's author tunes.
 */
final class Fingerprint {
  private static final Set<String> IMPLICIT =
      Set.of(
          "<init>",
          "addSuppressed",
          "clone",
          "equals",
          "getClass",
          "hashCode",
          "ordinal",
          "requireNonNull",
          "toString");

  private final Build build;
  private final Set<String> names = new TreeSet<>();

  Fingerprint(Build build) {
    this.build = build;
  }

  void add(MethodNode method) {
    method.instructions.forEach(this::add);
  }

  void add(AbstractInsnNode instruction) {
    if (instruction instanceof FieldInsnNode field) {
      add(field.owner, field.name);
    } else if (instruction instanceof MethodInsnNode call) {
      add(call.owner, call.name);
      // Before Java 11, this is how a nested class uses a private member.
      ClassFile owner = call.name.startsWith("access$") ? build.find(call.owner) : null;
      MethodNode accessor =
          owner == null ? null : Methods.declared(owner.node(), call.name, call.desc);
      if (accessor != null) {
        add(accessor);
      }
    }
  }

  private void add(String owner, String name) {
    if (!owner.startsWith("java/lang/") && !name.contains("$") && !IMPLICIT.contains(name)) {
      names.add(name);
    }
  }

  /** Returns the end of a name. */
  String suffix() {
    return "#" + Integer.toHexString(String.join(" ", names).hashCode());
  }
}
