package dev.midtick.internal.time;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.internal.time.Clock.TICK;

import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class JitterTest {
  @Test
  void defaultToleranceIsAnEighthOfATickAndAtMostTwoMilliseconds() {
    assertThat(new Jitter(null).absorb(TICK + TICK / 8, 240)).isEqualTo(TICK);
    assertThat(new Jitter(null).absorb(TICK + TICK / 8 + 1, 240)).isGreaterThan(TICK);
    assertThat(new Jitter(null).absorb(198_000_000L * 10, 10)).isEqualTo(2 * TICK);
    assertThat(new Jitter(null).absorb(197_999_999L * 10, 10)).isLessThan(2 * TICK);
  }

  @Test
  void shortFrameIsNotRoundedToNothing() {
    assertThat(new Jitter(null).absorb(1_000_000L * 10, 10)).isEqualTo(1_000_000L * 10);
  }

  @Test
  void carryFromASlowRateNeverMakesAFrameNegative() {
    Jitter jitter = new Jitter(null);
    jitter.absorb(98_000_000L * 10, 10);

    assertThat(jitter.absorb(TICK, 2_000)).isEqualTo(0);
  }

  @Property(seed = "1", tries = 200)
  void timeHandedOnStaysWithinTheTolerance(
      @ForAll @IntRange(min = 1, max = 480) int rate,
      @ForAll @LongRange(max = 30_000_000) long tolerance,
      @ForAll List<@LongRange(max = 50_000_000) Long> frames) {
    Jitter jitter = new Jitter(Duration.ofNanos(tolerance));
    long behind = 0;
    for (long nanos : frames) {
      long handedOn = jitter.absorb(nanos * rate, rate);
      behind += nanos * rate - handedOn;
      assertThat(handedOn).isAtLeast(0);
      assertThat(Math.abs(behind)).isAtMost(tolerance * rate);
    }
  }
}
