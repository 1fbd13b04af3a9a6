package dev.midtick.weaver.check;

import dev.midtick.weaver.flow.Program;
import dev.midtick.weaver.model.AnnotationValues;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.State;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Says which objects of anonymous and local classes the runtime refuses to save, if unwoven. */
final class LocalObjects {
  private static final Pattern JDK_CONTAINER =
      Pattern.compile("java/util/(concurrent/)?(?!Abstract)\\w*(List|Map|Set|Deque|Queue)");

  private final Program program;
  private final State state;

  LocalObjects(Program program) {
    this.program = program;
    state = program.build().state();
  }

  /** Returns whether a class or a supertype is shared, or lies in an included package. */
  boolean isHandledByType(ClassNode type) {
    return program.ancestry(type.name).stream()
        .anyMatch(above -> state.isIncluded(above) || isShared(above));
  }

  /** Returns whether a class is refused even if woven, as one with double braces is. */
  static boolean extendsJdkContainer(ClassNode type) {
    return JDK_CONTAINER.matcher(type.superName).matches();
  }

  /** Returns the words for what cannot be saved, or null if all is well. */
  @Nullable String unsavedPartOf(ClassNode type) {
    for (FieldNode field : type.fields) {
      if ((field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC)) == 0) {
        return "its field " + field.name;
      }
    }
    // What these capture is shared, as for a lambda.
    if (state.isFactory(type.superName)
        || program.ancestry(type.name).contains("java/util/Comparator")) {
      return null;
    }
    List<FieldNode> captures = usedCaptures(type);
    if (!captures.isEmpty()) {
      String captured = captures.get(0).name;
      return captured.startsWith("val$")
          ? "the variable " + captured.substring("val$".length()) + " that it captures"
          : "its link to the enclosing object";
    }
    for (ClassFile above : program.build().lineage(type.superName)) {
      if (above.outline().fields.stream().anyMatch(f -> (f.access & Opcodes.ACC_STATIC) == 0)) {
        return "what it inherits from " + Warning.nameOf(above.name());
      }
    }
    return null;
  }

  private boolean isShared(String type) {
    ClassNode own = program.find(type);
    return state.isShared(type)
        || (own != null
            && AnnotationValues.find(own.invisibleAnnotations, "Ldev/midtick/annotation/Shared;")
                != null)
        || (own == null
            && !type.startsWith("java/")
            && program.build().lineage(type).stream()
                .anyMatch(
                    above ->
                        state.isShared(above.name())
                            || above.outline().interfaces.stream().anyMatch(state::isShared)));
  }

  /** Returns the fields that the compiler added to a class, and that its code reads. */
  static List<FieldNode> usedCaptures(ClassNode type) {
    Set<String> read = new HashSet<>();
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof FieldInsnNode access
            && access.getOpcode() == Opcodes.GETFIELD
            && access.owner.equals(type.name)) {
          read.add(access.name);
        }
      }
    }
    return type.fields.stream()
        .filter(field -> (field.access & Opcodes.ACC_SYNTHETIC) != 0 && read.contains(field.name))
        .toList();
  }
}
