package dev.midtick.behaviour.picture;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Simulation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A loop over a {@link Stage} at 10 ticks a second, whose {@code x} moves at 100 px/s. */
final class Show {
  final Stage stage = new Stage();
  final GameLoop<Stage> loop;
  Simulation<Stage> rules = (s, tick) -> {};

  Show() {
    this(Mode.INTERPOLATE);
  }

  Show(Mode mode) {
    Simulation<Stage> simulation =
        (s, tick) -> {
          s.x += 100 * tick.dt();
          rules.tick(s, tick);
        };
    loop =
        GameLoop.builder(new StageOps(), stage, simulation)
            .tickRate(10)
            .mode(mode)
            .jitterTolerance(Duration.ZERO)
            .correction(Duration.ofMillis(50))
            .build();
  }

  void millis(long millis) {
    loop.updateNanos(millis * 1_000_000);
  }

  /** Returns what draw code reads, to a thousandth. */
  double shown(ToDoubleFunction<Stage> reading) {
    double[] value = new double[1];
    loop.render(s -> value[0] = reading.applyAsDouble(s));
    return Math.round(value[0] * 1000) / 1000.0;
  }

  /** Runs a tick, and returns the pictures a quarter, a half and three quarters after it. */
  List<Double> quarters(ToDoubleFunction<Stage> reading) {
    millis(100 - Math.round(100 * loop.alpha()));
    List<Double> values = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      millis(25);
      values.add(shown(reading));
    }
    return values;
  }
}
