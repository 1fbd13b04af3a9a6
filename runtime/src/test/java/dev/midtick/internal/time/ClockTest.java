package dev.midtick.internal.time;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.internal.time.Clock.TICK;

import org.junit.jupiter.api.Test;

class ClockTest {
  private final Clock clock = new Clock(10);

  private void frame(long millis) {
    clock.startFrame(millis * 1_000_000 * clock.rate(), 0);
    while (clock.reachesBoundary()) {
      clock.pass(TICK - clock.phase());
      clock.endFixedTick();
    }
    clock.pass(clock.due());
  }

  @Test
  void restOfAFrameIsCountedAtTheNewRate() {
    frame(90);
    clock.setRate(100);
    frame(35);

    assertThat(clock.ticks()).isEqualTo(3);
    assertThat(clock.alpha()).isEqualTo(0.5);
    assertThat(clock.time()).isWithin(1e-15).of(0.12);
  }

  @Test
  void markBringsBackCountRateAndTime() {
    frame(300);
    clock.setRate(7);
    frame(1_000);
    double time = clock.time();
    Clock.Mark mark = new Clock.Mark();
    clock.save(mark);
    clock.setRate(60);
    frame(1_010);

    clock.restore(mark);

    assertThat(clock.ticks()).isEqualTo(10);
    assertThat(clock.rate()).isEqualTo(7);
    assertThat(clock.nextRate()).isEqualTo(7);
    assertThat(clock.time()).isEqualTo(time);
    assertThat(clock.alpha()).isEqualTo(0);
  }

  @Test
  void resetKeepsARateThatWasStillWaiting() {
    frame(150);
    clock.setRate(25);

    clock.reset();

    assertThat(clock.rate()).isEqualTo(25);
    assertThat(clock.time()).isEqualTo(0);
  }
}
