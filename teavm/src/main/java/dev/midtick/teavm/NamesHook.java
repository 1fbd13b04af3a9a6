package dev.midtick.teavm;

import dev.midtick.internal.platform.BinaryNames;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Has the runtime learn {@link JdkNames} before it looks up its first name. */
final class NamesHook implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (!type.getName().equals(BinaryNames.class.getName())) {
      return;
    }
    MethodDescriptor initializer = new MethodDescriptor("<clinit>", void.class);
    for (BasicBlock block : type.getMethod(initializer).getProgram().getBasicBlocks()) {
      if (block.getLastInstruction() instanceof ExitInstruction exit) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(JdkNames.class, "register", void.class));
        exit.insertPrevious(call);
      }
    }
  }
}
