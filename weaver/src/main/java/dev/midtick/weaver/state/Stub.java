package dev.midtick.weaver.state;

import dev.midtick.weaver.model.AnnotationValues;
import dev.midtick.weaver.model.WeaveException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A generated method whose body is the weaver's to write.
 *
 * <pre>
 * Job          Detail
 * get, set     the field's name; empty for the link to an enclosing instance
 * new          the descriptor of the constructor to call
 * record       the descriptor of the canonical constructor, which is not to be called
 * blank        not empty if the class also has a constructor that copies can use
 * initialize   empty
 * expect       empty: the method lists the woven classes in a catalog
 * </pre>
 *
 * @param owner the internal name of the class that the job concerns
 */
record Stub(MethodNode method, String job, String owner, String detail) {
  /** Returns the stub that a method is, or was before an earlier weaving; or null. */
  static @Nullable Stub of(MethodNode method) {
    AnnotationValues kept = AnnotationValues.find(method.invisibleAnnotations, WovenMarks.MARK);
    List<String> words = kept != null ? kept.strings("value") : argumentsIn(method);
    return words.size() == 3
        ? new Stub(method, words.get(0), words.get(1).replace('.', '/'), words.get(2))
        : null;
  }

  private static List<String> argumentsIn(MethodNode method) {
    List<String> words = new ArrayList<>();
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof LdcInsnNode constant && constant.cst instanceof String word) {
        words.add(word);
      } else if (instruction instanceof MethodInsnNode call) {
        return call.owner.equals(Members.WEAVING) ? words : List.of();
      }
    }
    return List.of();
  }

  /** Empties the method for its new body. The job is kept, since its class may be recompiled. */
  MethodNode emptied() {
    method.instructions.clear();
    method.localVariables = null;
    AnnotationNode kept = new AnnotationNode(WovenMarks.MARK);
    kept.values = List.of("value", List.of(job, owner, detail));
    method.invisibleAnnotations = new ArrayList<>(List.of(kept));
    return method;
  }

  /** Returns the exception for a class that has changed since the code was generated. */
  WeaveException stale(String missing) {
    // kapt declares a field for every delegate, though Kotlin's compiler leaves some out.
    String fix =
        missing.endsWith("$delegate")
            ? "Kotlin keeps no field for a delegate that is another property or an object, so"
                + " mark such a property @delegate:Transient. Otherwise rebuild from clean."
            : "Rebuild from clean, with Midtick's processor.";
    return new WeaveException(
        "the generated code expects "
            + missing
            + " in "
            + owner.replace('/', '.')
            + ", which is not there. "
            + fix);
  }
}
