package dev.midtick.weaver.check;

import dev.midtick.weaver.flow.Field;
import dev.midtick.weaver.flow.Method;
import dev.midtick.weaver.flow.Program;
import dev.midtick.weaver.model.Finding;
import dev.midtick.weaver.model.Kotlin;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;

/**
 * Finds the fields of Kotlin's state classes that are missing from the stubs that the processor
 * saw.
 */
final class HiddenFields {
  private HiddenFields() {}

  static List<Finding> in(Program program) {
    List<Finding> findings = new ArrayList<>();
    Set<Field> warned = new HashSet<>();
    for (Method method : program.methods()) {
      if (!Kotlin.wrote(method.owner)) {
        continue;
      }
      for (AbstractInsnNode instruction : method.node.instructions) {
        if (instruction instanceof FieldInsnNode put
            && (put.getOpcode() == Opcodes.PUTFIELD || put.getOpcode() == Opcodes.PUTSTATIC)) {
          Field field = program.fieldOf(put);
          boolean isDelegate =
              put.name.startsWith("$$delegate_") && program.build().state().isSaved(field.owner);
          boolean isUnnameable = field.role == Field.Role.SAVED && !SourceVersion.isName(put.name);
          if (isDelegate && warned.add(field)) {
            findings.add(
                Warning.INTERFACE_DELEGATE.at(method, put, field, Warning.nameOf(field.owner)));
          } else if (isUnnameable && warned.add(field)) {
            findings.add(Warning.UNNAMEABLE_PROPERTY.at(method, put, field, Warning.nameOf(field)));
          }
        }
      }
    }
    return findings;
  }
}
