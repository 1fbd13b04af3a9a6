package dev.midtick.weaver.state;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.Step;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.SerialVersionUIDAdder;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * Keeps the files that a game wrote by Java serialization readable. A class's default version is a
 * hash of its members, so a woven class declares the one that it had.
 */
public final class SerialVersions implements Step {
  private static final String FIELD = "serialVersionUID";
  private static final int HAS_NO_VERSION =
      Opcodes.ACC_INTERFACE | Opcodes.ACC_ENUM | Opcodes.ACC_RECORD;

  /** Creates the step. */
  public SerialVersions() {}

  @Override
  public void apply(Build build) {
    for (ClassFile file : build.classes()) {
      if (file.isEdited()
          && !Members.has(file.node().access, HAS_NO_VERSION)
          && file.node().fields.stream().noneMatch(field -> field.name.equals(FIELD))
          && mayBeSerializable(file.name(), build, new HashSet<>())) {
        pin(file);
      }
    }
  }

  private static void pin(ClassFile file) {
    ClassNode before = file.beforeEdits();
    if (before != null) {
      ClassNode withVersion = new ClassNode();
      before.accept(new SerialVersionUIDAdder(withVersion));
      FieldNode version = withVersion.fields.get(withVersion.fields.size() - 1);
      version.access |= Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC;
      file.edit().fields.add(version);
    }
  }

  private static boolean mayBeSerializable(String name, Build build, Set<String> seen) {
    if (name.equals(Members.OBJECT.getInternalName()) || !seen.add(name)) {
      return false;
    }
    ClassFile file = name.equals("java/io/Serializable") ? null : build.find(name);
    return file == null
        || mayBeSerializable(file.outline().superName, build, seen)
        || file.outline().interfaces.stream()
            .anyMatch(above -> mayBeSerializable(above, build, seen));
  }
}
