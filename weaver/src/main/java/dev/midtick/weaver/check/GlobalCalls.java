package dev.midtick.weaver.check;

import dev.midtick.weaver.flow.Call;
import dev.midtick.weaver.flow.Method;
import dev.midtick.weaver.flow.Program;
import dev.midtick.weaver.model.Family;
import dev.midtick.weaver.model.Finding;
import dev.midtick.weaver.model.State;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds where ticks call a library that keeps its state out of reach: pools, dice and physics. */
final class GlobalCalls {
  static final String MATH_UTILS = "com/badlogic/gdx/math/MathUtils";

  private static final String POOLS = "com/badlogic/gdx/utils/Pools";

  private final State state;
  private final TickCode ticks;

  GlobalCalls(Program program, TickCode ticks) {
    state = program.build().state();
    this.ticks = ticks;
  }

  List<Finding> find() {
    List<Finding> findings = new ArrayList<>();
    for (Method method : ticks.methods()) {
      Set<Warning> warned = EnumSet.noneOf(Warning.class);
      for (Call call : ticks.callsIn(method)) {
        if (call.instruction() instanceof MethodInsnNode named) {
          Warning warning = warningOf(named);
          if (warning != null && warned.add(warning)) {
            String subject = warning == Warning.UNSEEDED_RANDOM ? textOf(named) : rootOf(method);
            findings.add(warning.at(method, named, null, subject));
          }
        }
      }
    }
    return findings;
  }

  private @Nullable Warning warningOf(MethodInsnNode call) {
    return switch (call.owner) {
      case POOLS -> state.savesStaticsOf(POOLS) || state.isSaved(POOLS) ? null : Warning.POOLS;
      case MATH_UTILS ->
          call.name.startsWith("random") && !state.savesStaticsOf(MATH_UTILS)
              ? Warning.GDX_RANDOM
              : null;
      case "java/lang/Math", "java/lang/StrictMath" ->
          call.name.equals("random") ? Warning.UNSEEDED_RANDOM : null;
      case "java/util/concurrent/ThreadLocalRandom" ->
          call.name.equals("current") ? Warning.UNSEEDED_RANDOM : null;
      case "java/util/Random", "com/badlogic/gdx/math/RandomXS128" ->
          call.name.equals("<init>") && call.desc.equals("()V") ? Warning.UNSEEDED_RANDOM : null;
      case "java/util/Collections" ->
          call.name.equals("shuffle") && call.desc.equals("(Ljava/util/List;)V")
              ? Warning.UNSEEDED_RANDOM
              : null;
      case "kotlin/collections/CollectionsKt", "kotlin/collections/ArraysKt" ->
          call.name.startsWith("shuffle") && Type.getArgumentCount(call.desc) == 1
              ? Warning.UNSEEDED_RANDOM
              : null;
      case "com/badlogic/gdx/physics/box2d/World" ->
          call.name.equals("step") ? Warning.NATIVE_STEP : null;
      default ->
          call.name.equals("stepSimulation")
                  && call.owner.startsWith("com/badlogic/gdx/physics/bullet/")
              ? Warning.NATIVE_STEP
              : null;
    };
  }

  private static String textOf(MethodInsnNode call) {
    String owner = Warning.nameOf(call.owner);
    return (call.name.equals("<init>") ? "new " + owner : owner + "." + call.name) + "()";
  }

  private String rootOf(Method method) {
    List<Family> own = state.familiesOf(method.owner.name);
    List<String> roots =
        (own.isEmpty() ? state.families() : own)
            .stream()
                .filter(Family::undoesTicks)
                .flatMap(family -> family.roots().stream())
                .toList();
    return roots.size() == 1 ? Warning.nameOf(roots.get(0)) : "the root";
  }
}
