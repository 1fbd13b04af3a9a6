package dev.midtick.internal.time;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class StopwatchTest {
  private long now = -700;
  private final Stopwatch stopwatch = new Stopwatch(() -> now);

  @Test
  void firstLapCoversNoTime() {
    assertThat(stopwatch.lap()).isEqualTo(0);
    now += 16;
    assertThat(stopwatch.lap()).isEqualTo(16);
    now += 16;
    stopwatch.clear();
    assertThat(stopwatch.lap()).isEqualTo(0);
  }

  @Test
  void timeBeforeARestartIsLeftOut() {
    stopwatch.lap();
    now += 5_000;
    stopwatch.restart();
    now += 7;

    assertThat(stopwatch.lap()).isEqualTo(7);
  }
}
