package dev.midtick.processor.adapters;

import static com.google.common.truth.Truth.assertThat;

import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game whose collection and generator come from one jar, and their adapters from two more. */
class AdaptedGameTest {
  private static Jars jars;

  @BeforeAll
  static void build(@TempDir Path directory) throws Exception {
    jars = new Jars(directory).add("kit", false).add("bags", true).add("noise", true);
    jars.add("game", true);
  }

  /** Each check throws if the game differs from a plain run. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "modesAndRewind",
        "blending",
        "copies",
        "lerp",
        "checksumsAndDiffs",
        "doctor",
        "replay",
        "saves"
      })
  void behavesAsAPlainRun(String check) throws Exception {
    try (URLClassLoader loader = jars.load()) {
      Class<?> checks = loader.loadClass("game.Checks");
      checks.getMethod(check).invoke(checks.getConstructor().newInstance());
    }
  }

  @Test
  void steadySnapshotsAndTheirChecksumsAllocateNothing() throws Exception {
    String probe =
        """
        public class Allocation {
          private Allocation() {}
          public static long run() {
            var threads = (com.sun.management.ThreadMXBean)
                java.lang.management.ManagementFactory.getThreadMXBean();
            World world = World.after(30);
            var buffer = new WorldOps().newSnapshotBuffer(4);
            long least = Long.MAX_VALUE;
            for (int round = 0, tick = 0; round < 5; round++) {
              long before = threads.getCurrentThreadAllocatedBytes();
              for (int i = 0; i < 100; i++, tick++) {
                world.noise.next(2);
                buffer.capture(tick, world);
                buffer.checksum(tick);
                world.noise.next(2);
                world.motes.remove(0);
                buffer.restore(tick);
              }
              least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            return least;
          }
        }
        """;
    assertThat(jars.build("game.Allocation", probe, false)).isEmpty();

    assertThat(jars.run("game.Allocation")).isEqualTo("0");
  }

  @Test
  void itemsAreBlendedWithInterpolateOnly() throws Exception {
    String world =
        """
        @GameState(interpolateOnly = true) public class Lean {
          static class Ship { @Interpolate float x; }
          kit.Bag<Ship> ships = new kit.Bag<>();
          public static float run() {
            Lean lean = new Lean();
            lean.ships.add(new Ship());
            var loop = dev.midtick.GameLoop.builder(new LeanOps(), lean, (w, t) -> w.ships.get(0).x += 8)
                .tickRate(8).mode(dev.midtick.Mode.INTERPOLATE).build();
            loop.update(0.125 * 1.25);
            float[] drawn = {-1};
            loop.render(w -> drawn[0] = w.ships.get(0).x);
            return drawn[0];
          }
        }
        """;
    assertThat(jars.build("lean.Lean", world, true)).isEmpty();

    assertThat(jars.run("lean.Lean")).isEqualTo("2.0");
  }
}
