package dev.midtick.internal.doctor;

import dev.midtick.internal.loop.DryRun;
import dev.midtick.internal.view.LoopMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the effects whose key is another in a prediction than in the real tick: each run has a key
 * of one class that the others lack. An effect that a run merely lacks is no fault.
 */
final class EffectKeyCheck implements Check {
  private final Report report;

  EffectKeyCheck(Report report) {
    this.report = report;
  }

  @Override
  public void inspect(ExaminedTick tick) {
    DryRun<?> game = tick.examined().game;
    tick.start().restore();
    game.tick(tick.ahead());
    List<Object> real = game.effectKeys();
    if (real.isEmpty()) {
      return;
    }
    name(tick, "is not equal in a prediction and the real tick", List.of(real, predict(tick, 1)));
    if (game.mode().prediction() == LoopMode.Prediction.SHORT_TICKS) {
      // Two runs of different lengths may rightly have different effects, so it takes three. The
      // first shares are for an effect late in the tick, the second for a key that is rounded.
      name(tick, "depends on dt", List.of(real, predict(tick, 0.99), predict(tick, 0.98)));
      name(tick, "depends on dt", List.of(real, predict(tick, 0.75), predict(tick, 0.5)));
    }
  }

  private void name(ExaminedTick tick, String cause, List<List<Object>> runs) {
    if (classesThatDiffer(runs, Set.of()).isEmpty()) {
      return;
    }
    // A shot that hits another enemy in each run has the right keys.
    for (Class<?> type : classesThatDiffer(runs, ExaminedGame.objectsOf(tick.start()))) {
      String name =
          type.isSynthetic()
              ? "a lambda"
              : type.isAnonymousClass() ? type.getName() : type.getSimpleName();
      report.add(
          Fault.EFFECT_KEY,
          name,
          "is the key of an effect "
              + tick.when()
              + ", and "
              + cause
              + ". So the effect plays more than once.");
    }
  }

  private static Set<Class<?>> classesThatDiffer(List<List<Object>> runs, Set<Object> older) {
    Set<Class<?>> classes = classesOfOwnKeys(runs, 0, older);
    for (int run = 1; run < runs.size(); run++) {
      classes.retainAll(classesOfOwnKeys(runs, run, older));
    }
    return classes;
  }

  /** Like the loop, takes an object for the same key even if its hash code has changed. */
  private static Set<Class<?>> classesOfOwnKeys(
      List<List<Object>> runs, int run, Set<Object> older) {
    List<List<Object>> others = new ArrayList<>(runs);
    List<Object> keys = others.remove(run);
    Set<Object> same = Collections.newSetFromMap(new IdentityHashMap<>());
    others.forEach(same::addAll);
    Set<Object> equal = new HashSet<>(same);
    Set<Class<?>> classes = new LinkedHashSet<>();
    for (Object key : keys) {
      if (!(key instanceof Enum
          || older.contains(key)
          || same.contains(key)
          || equal.contains(key))) {
        classes.add(key.getClass());
      }
    }
    return classes;
  }

  private static List<Object> predict(ExaminedTick tick, double share) {
    return tick.runPart(share) ? tick.examined().game.effectKeys() : List.of();
  }
}
