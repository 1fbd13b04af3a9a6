package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.annotation.GameState;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** {@code update()} reads the real clock. These bounds hold however slow the machine is. */
class WallClockTest {
  private static final long TICK_NANOS = 100_000;

  private final GameLoop<Still> loop =
      GameLoop.builder(new WallClockTest_StillOps(), new Still(), (still, tick) -> {})
          .tickRate(10_000)
          .jitterTolerance(Duration.ZERO)
          .build();

  @GameState
  static final class Still {}

  private static void letTicksPass(int ticks) {
    for (long start = System.nanoTime(); System.nanoTime() - start < ticks * TICK_NANOS; ) {
      Thread.onSpinWait();
    }
  }

  @Test
  void itReturnsTheTicksOfTheTimeSinceTheLastCall() {
    assertThat(loop.update()).isEqualTo(0);
    letTicksPass(20);

    int ticks = loop.update();

    assertThat(ticks).isAtLeast(20);
    assertThat(loop.tickCount()).isEqualTo(ticks);
  }

  @Test
  void theTimeOfAPauseIsLeftOut() {
    loop.update();
    loop.pause();
    letTicksPass(200);
    long before = System.nanoTime();

    loop.resume();
    long ticks = loop.update();

    assertThat(ticks).isAtMost((System.nanoTime() - before) / TICK_NANOS);
  }

  @Test
  void theTimeThatALevelTakesToLoadIsLeftOut() {
    loop.update();
    loop.reset(new Still());
    letTicksPass(20);

    assertThat(loop.update()).isEqualTo(0);
  }

  @Test
  void aCallThatIsRefusedLosesNoTime() {
    loop.update();
    letTicksPass(200);
    assertThrows(IllegalStateException.class, () -> loop.render(still -> loop.update()));

    assertThat(loop.update()).isAtLeast(200);
  }

  @Test
  void aNewLevelCarriesNoJitterOfTheLast() {
    GameLoop<Still> rounding =
        GameLoop.builder(new WallClockTest_StillOps(), new Still(), (still, tick) -> {})
            .tickRate(100)
            .build();
    assertThat(rounding.updateNanos(9_000_000)).isEqualTo(1);

    rounding.reset(new Still());

    assertThat(rounding.updateNanos(9_000_000)).isEqualTo(1);
  }
}
