package dev.midtick.behaviour.loop;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Simulation;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A loop over a drifting {@link Scene}, at 10 ticks a second and with jitter tolerance off. */
final class Rig {
  final Scene scene = new Scene();
  final Body hero = scene.hero;
  final TickInput<Key> input = TickInput.of(Key.class);
  final GameLoop<Scene> loop;
  Simulation<Scene> simulation = Scene::drift;

  Rig(Mode mode) {
    this(mode, builder -> builder);
  }

  Rig(Mode mode, UnaryOperator<GameLoop.Builder<Scene>> settings) {
    loop =
        settings
            .apply(
                GameLoop.builder(new SceneOps(), scene, (s, tick) -> simulation.tick(s, tick))
                    .tickRate(10)
                    .mode(mode)
                    .input(input)
                    .jitterTolerance(Duration.ZERO))
            .build();
  }

  int millis(long millis) {
    return loop.updateNanos(millis * 1_000_000);
  }

  <V> V shown(Function<Scene, V> reading) {
    List<V> values = new ArrayList<>();
    loop.render(s -> values.add(reading.apply(s)));
    return values.get(0);
  }

  float shownX() {
    return shown(s -> s.hero.x);
  }

  float previousX() {
    float[] x = new float[1];
    loop.renderPrevious(s -> x[0] = s.hero.x);
    return x[0];
  }

  /** Runs a frame and returns where it draws the hero. */
  float frame(long millis) {
    millis(millis);
    return shownX();
  }

  /** Returns a list that gets a reading from each later tick, real or predicted. */
  <V> List<V> log(Function<Tick, V> reading) {
    List<V> values = new ArrayList<>();
    Simulation<Scene> game = simulation;
    simulation =
        (s, tick) -> {
          values.add(reading.apply(tick));
          game.tick(s, tick);
        };
    return values;
  }

  long checksum() {
    return new SceneOps().checksum(loop.state());
  }
}
