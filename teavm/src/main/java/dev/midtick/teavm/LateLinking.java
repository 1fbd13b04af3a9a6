package dev.midtick.teavm;

import dev.midtick.internal.platform.Unportable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementReader;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.ClassConstantInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.optimization.UnreachableBasicBlockEliminator;
import org.teavm.model.util.ProgramUtils;

/**
 * Makes the runtime's uses of what only a desktop has fail when they run, as on a JVM that lacks
 * it. TeaVM would refuse to build them, since it cannot tell that a woven game never gets there.
 */
final class LateLinking implements ClassHolderTransformer {
  private static final String RUNTIME = "dev.midtick.internal.";

  /** A browser never runs this class: it is for Android's copies of the JDK's classes. */
  private static final String FOR_ANDROID = RUNTIME + "platform.DesugaredNames";

  /**
   * The ways into classes that are not woven, and the classes that the runtime has adapters for.
   * Anything else stays an error of the build, but in code that is marked as unportable.
   */
  private static final List<String> OPTIONAL =
      List.of(
          "java.lang.invoke.",
          "java.lang.reflect.",
          "java.util.Locale.forLanguageTag",
          "java.util.concurrent.Concurrent",
          "java.util.concurrent.CopyOnWrite",
          "java.util.concurrent.LinkedBlocking",
          "java.util.concurrent.PriorityBlocking",
          "java.util.concurrent.atomic.",
          "java.util.concurrent.locks.Reentrant");

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().startsWith(RUNTIME)) {
      for (MethodHolder method : type.getMethods()) {
        if (method.hasProgram()) {
          boolean isUnportable =
              type.getName().equals(FOR_ANDROID) || isMarked(type) || isMarked(method);
          transform(
              method.getProgram(),
              isUnportable ? List.of("java.") : OPTIONAL,
              context.getHierarchy());
        }
      }
    }
  }

  private static boolean isMarked(ElementReader element) {
    return element.getAnnotations().get(Unportable.class.getName()) != null;
  }

  private static void transform(Program program, List<String> optional, ClassHierarchy classes) {
    boolean changed = false;
    for (BasicBlock block : program.getBasicBlocks()) {
      for (Instruction instruction : block) {
        String missing = missingIn(instruction, classes);
        if (missing != null && optional.stream().anyMatch(missing::startsWith)) {
          throwInstead(instruction, missing, classes);
          changed = true;
          break;
        }
      }
    }
    if (changed) {
      new UnreachableBasicBlockEliminator().optimize(program);
    }
  }

  /** Returns the name of the class or method that an instruction needs and TeaVM lacks, or null. */
  private static @Nullable String missingIn(Instruction instruction, ClassHierarchy classes) {
    if (instruction instanceof InvokeInstruction invoke) {
      MethodReference method = invoke.getMethod();
      return classes.resolve(method) == null
          ? method.getClassName() + "." + method.getName()
          : null;
    }
    String name = null;
    if (instruction instanceof ConstructInstruction construct) {
      name = construct.getType();
    } else if (instruction instanceof GetFieldInstruction get) {
      name = get.getField().getClassName();
    } else if (instruction instanceof ClassConstantInstruction constant
        && constant.getConstant() instanceof ValueType.Object type) {
      name = type.getClassName();
    }
    return name != null && classes.getClassSource().get(name) == null ? name : null;
  }

  private static void throwInstead(Instruction use, String missing, ClassHierarchy classes) {
    ProgramEmitter code = ProgramEmitter.create(use.getProgram(), classes);
    code.enter(use.getBasicBlock()).setCurrentLocation(use.getLocation());
    ProgramUtils.truncateBlock(use);
    use.delete();
    String message =
        "TeaVM has no "
            + missing
            + ". In a browser, the state can hold only woven classes and those of the JDK's that"
            + " TeaVM has.";
    code.construct(NoClassDefFoundError.class, code.constant(message)).raise();
  }
}
