package dev.midtick.benchmarks.speed;

import dev.midtick.benchmarks.state.Army;
import dev.midtick.benchmarks.state.ArmyOps;
import dev.midtick.benchmarks.state.Battle;
import dev.midtick.benchmarks.state.BattleOps;
import dev.midtick.benchmarks.state.Particles;
import dev.midtick.benchmarks.state.ParticlesOps;
import java.util.Locale;

/** The kinds of state that are measured. */
public enum Shape {
  /** Parallel arrays of primitives. */
  ARRAYS,
  /** Entities with private fields and nested vectors. */
  TREE,
  /** Mixed subclasses with cross references. */
  GRAPH,
  /** The graph, with 1% of its entities replaced before each call. */
  CHURN;

  /** Builds a state of this shape with {@code size} entities. */
  public Subject<?> subject(int size) {
    return switch (this) {
      case ARRAYS -> new Subject<>(new ParticlesOps(), () -> new Particles(size), false);
      case TREE -> new Subject<>(new ArmyOps(), () -> new Army(size), false);
      case GRAPH, CHURN -> new Subject<>(new BattleOps(), () -> new Battle(size), this == CHURN);
    };
  }

  /** Returns the name for tables and files. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
