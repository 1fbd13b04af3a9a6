package dev.midtick.teavm;

import java.util.Objects;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.util.ModelUtils;

/**
 * Copies methods into a class of TeaVM's library, in place of any that it has of the same form.
 *
 * @param source holds the methods. Its abstract methods and its fields stand for the target's own,
 *     and a native method called {@code original} for the one of that form that is replaced
 */
record Amendments(Class<?> target, Class<?> source) implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (!type.getName().equals(target.getName())) {
      return;
    }
    ClassReader methods =
        Objects.requireNonNull(context.getHierarchy().getClassSource().get(source.getName()));
    for (MethodReader method : methods.getMethods()) {
      if (method.getProgram() != null && !method.getName().equals("<init>")) {
        MethodHolder old = type.getMethod(method.getDescriptor());
        if (old != null) {
          type.removeMethod(old);
          MethodDescriptor kept = new MethodDescriptor("original", old.getSignature());
          if (methods.getMethod(kept) != null) {
            MethodHolder original = new MethodHolder(kept);
            original.getModifiers().addAll(old.getModifiers());
            original.setProgram(old.getProgram());
            type.addMethod(original);
          }
        }
        type.addMethod(moved(method));
      }
    }
  }

  private MethodHolder moved(MethodReader method) {
    MethodHolder copy = ModelUtils.copyMethod(method);
    for (BasicBlock block : copy.getProgram().getBasicBlocks()) {
      for (Instruction instruction : block) {
        if (instruction instanceof InvokeInstruction call
            && call.getMethod().getClassName().equals(source.getName())) {
          call.setMethod(new MethodReference(target.getName(), call.getMethod().getDescriptor()));
        } else if (instruction instanceof GetFieldInstruction get) {
          get.setField(moved(get.getField()));
        } else if (instruction instanceof PutFieldInstruction put) {
          put.setField(moved(put.getField()));
        } else if (instruction instanceof InvokeDynamicInstruction) {
          // TeaVM has expanded the target's own by now, and would drop this one without a word.
          throw new IllegalStateException(
              method.getReference() + " has a lambda or joins strings with +");
        }
      }
    }
    return copy;
  }

  private FieldReference moved(FieldReference field) {
    return field.getClassName().equals(source.getName())
        ? new FieldReference(target.getName(), field.getFieldName())
        : field;
  }
}
