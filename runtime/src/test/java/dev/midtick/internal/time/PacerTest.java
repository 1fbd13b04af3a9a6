package dev.midtick.internal.time;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class PacerTest {
  private static final long MS = 1_000_000;
  private static final long READING = 1_000;

  private long now = Long.MAX_VALUE - 500 * MS; // System.nanoTime() may overflow.
  private long oversleep;
  private long slept;

  private Pacer pacer(int framesPerSecond) {
    return new Pacer(
        framesPerSecond,
        () -> now += READING,
        nanos -> {
          now += nanos + oversleep;
          slept += nanos + oversleep;
        });
  }

  @Test
  void framesStayOnTheGridWhenSleepsEndLate() {
    oversleep = 900_000;
    Pacer pacer = pacer(144);
    long start = now;

    for (long frame = 1; frame <= 1_440; frame++) {
      now += frame % 4 * MS;
      pacer.awaitFrame(() -> false);
      assertThat(now - start).isWithin(2 * READING).of(frame * 1_000 * MS / 144);
    }
  }

  @Test
  void mostOfTheWaitIsSleptWhenSleepsAreExact() {
    Pacer pacer = pacer(60);

    for (int frame = 0; frame < 600; frame++) {
      pacer.awaitFrame(() -> false);
    }

    assertThat(slept).isGreaterThan(9_900 * MS);
  }

  @Test
  void stallIsNotFollowedByABurst() {
    Pacer pacer = pacer(100);
    now += 300 * MS;
    pacer.awaitFrame(() -> false);
    long afterStall = now;

    pacer.awaitFrame(() -> false);

    assertThat(now - afterStall).isWithin(2 * READING).of(10 * MS);
  }

  @Test
  void sleepThatEndsFramesLateIsNotFollowedByABurst() {
    Pacer pacer = pacer(100);
    oversleep = 40 * MS;
    pacer.awaitFrame(() -> false);
    oversleep = 0;
    long afterStall = now;

    pacer.awaitFrame(() -> false);

    assertThat(now - afterStall).isWithin(2 * READING).of(10 * MS);
  }

  @Test
  void cancelledWaitDoesNotSleep() {
    pacer(1).awaitFrame(() -> true);

    assertThat(slept).isEqualTo(0);
  }
}
