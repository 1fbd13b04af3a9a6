package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;

import com.sun.management.ThreadMXBean;
import dev.midtick.Mode;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class AllocationTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private static Rig busyGame(Mode mode) {
    Rig rig = new Rig(mode, b -> b.tickRate(30).history(8).correction(Duration.ofMillis(50)));
    for (int i = 0; i < 20; i++) {
      rig.scene.add(i, i);
    }
    rig.simulation =
        (s, tick) -> {
          s.drift(tick);
          s.hero.position.x += rig.input.heldSeconds(Key.RIGHT) + rig.input.delta(Key.LOOK);
          s.others.get(3).generation += rig.input.pressCount(Key.RIGHT);
          s.score += s.random.nextInt(3);
          for (TickInput.Event<Key> event : rig.input.events()) {
            s.sum += event.seconds() + event.axis(Key.LOOK);
            tick.effect(event.action(), key -> {}, key -> {});
            tick.whenConfirmed(() -> {});
          }
          if (Tick.effectsAllowed()) {
            rig.loop.setTimeScale(1);
          }
        };
    return rig;
  }

  private static void frame(Rig rig, int number) {
    rig.input.set(Key.RIGHT, number % 14 < 7);
    rig.input.set(Key.FIRE, number % 3, number % 10 < 3);
    rig.input.setAxis(Key.LOOK, number);
    if (number % 5 == 0) {
      rig.input.addDelta(Key.LOOK, 1);
      rig.hero.degrees = number % 360;
    }
    rig.loop.update(number % 50 == 0 ? 0.1 : 1.0 / 144);
    rig.loop.render(scene -> {});
    rig.loop.renderPrevious(scene -> {});
  }

  /**
   * The JVM itself allocates now and then as it compiles, so this takes the best of some rounds.
   */
  private static long bytesPerRound(Runnable round) {
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 5 && least > 0; i++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      round.run();
      least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
    }
    return least;
  }

  @Modes.All
  void framesAllocateNothing(Mode mode) {
    Rig rig = busyGame(mode);
    Runnable round =
        () -> {
          for (int i = 0; i < 350; i++) {
            frame(rig, i);
          }
        };

    assertThat(bytesPerRound(round)).isEqualTo(0);
  }

  @Modes.All
  void rewindingAllocatesNothing(Mode mode) {
    Rig rig = busyGame(mode);
    Runnable round =
        () -> {
          for (int i = 0; i < 350; i++) {
            frame(rig, i);
            if (i % 70 > 66) {
              rig.loop.rewind(1);
            }
          }
        };

    assertThat(bytesPerRound(round)).isEqualTo(0);
  }

  @Test
  void measurementSeesASpawn() {
    Scene scene = new Scene();

    assertThat(bytesPerRound(() -> scene.add(0, 0))).isGreaterThan(0);
  }
}
