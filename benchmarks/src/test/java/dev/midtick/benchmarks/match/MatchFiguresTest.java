package dev.midtick.benchmarks.match;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

/** The figures that follow from seeds alone, and so are the same on every machine. */
class MatchFiguresTest {
  private final LineFigures line = new LineFigures(2);

  @Test
  void trafficIsWithinItsTarget() {
    LineFigures.Traffic traffic = line.traffic();

    assertThat(traffic.bytes()).isAtMost(1500);
    assertThat(traffic.packets()).isAtMost(60);
    assertThat(traffic.packets()).isAtLeast(30);
  }

  @Test
  void stallsAreRareUnlessTheLineIsTooLong() {
    assertThat(line.stalls(2, 100, 0.05)).isLessThan(15);
    assertThat(line.stalls(4, 50, 0.01)).isLessThan(7);
    assertThat(line.stalls(2, 400, 0.05)).isGreaterThan(100);
  }

  @Test
  void peersKeepWithinATick() {
    assertThat(line.gapAfterALateStart()).isAtMost(1);
    assertThat(line.gapWithAFastClock()).isAtMost(1);
  }

  @Test
  void aJoinTakesUnderASecond() {
    double[] seconds = line.joinSeconds(1000);

    assertThat(seconds[seconds.length - 1]).isAtMost(1);
  }

  @Test
  void aSteadyFrameAllocatesNothingButInTheMac() {
    assertThat(FrameCosts.allocatedBytes(100, false)).isEqualTo(0);
  }
}
