package dev.midtick.benchmarks.footprint;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Snapshot;
import dev.midtick.SnapshotBuffer;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jol.info.GraphStats;

class RetentionTest {
  private static final int HISTORY = 8;
  private static final int TICK_RATE = 20;
  private static final long FRAME_NANOS = 1_000_000_000 / 30;
  private static final int FRAMES_A_MINUTE = 60 * 30;

  private final PondOps ops = new PondOps();
  private final Pond pond = Pond.stocked();

  @Test
  void snapshotHoldsTheDeadUntilItsNextCapture() {
    Snapshot<Pond> snapshot = ops.newSnapshot();
    snapshot.capture(pond);
    WeakReference<?> dead = pond.nextToDie();
    pond.tick(1);
    assertThat(survives(dead, snapshot)).isTrue();
    snapshot.capture(pond);
    assertThat(survives(dead, snapshot)).isFalse();
  }

  @Test
  void bufferHoldsTheDeadExactlyAsLongAsItCanRestoreThem() {
    SnapshotBuffer<Pond> buffer = ops.newSnapshotBuffer(HISTORY);
    buffer.capture(0, pond);
    WeakReference<?> dead = pond.nextToDie();
    for (int tick = 1; tick < HISTORY; tick++) {
      pond.tick(1);
      buffer.capture(tick, pond);
    }
    assertThat(survives(dead, buffer)).isTrue();
    buffer.capture(HISTORY, pond);
    assertThat(survives(dead, buffer)).isFalse();
  }

  @Test
  void opsHoldNothingThatTheyCopiedOrCompared() {
    assertThat(survives(useOpsOnAnotherPond(), ops)).isFalse();
  }

  private WeakReference<?> useOpsOnAnotherPond() {
    Pond other = Pond.stocked();
    ops.lerp(other, ops.copy(other), 0.5f, pond);
    ops.copyInto(pond, other);
    assertThat(ops.checksum(other)).isEqualTo(ops.checksum(pond));
    other.born++;
    assertThat(ops.diff(other, pond).toString()).isEqualTo("[born: 13 versus 12]");
    return other.nextToDie();
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void loopLetsGoOfTheDeadAfterItsHistory(Mode mode) {
    GameLoop<Pond> loop = loop(mode);
    play(loop, 10);
    WeakReference<?> dead = pond.nextToDie();
    // The blends and the last picture reach two ticks further back than the history does.
    for (long end = loop.tickCount() + HISTORY + 2; loop.tickCount() < end; ) {
      play(loop, 1);
    }
    assertThat(survives(dead, loop)).isFalse();
  }

  @Test
  void anHourOfPlayThroughAllModesTakesNoMoreMemoryThanItsFirstMinutes() {
    GameLoop<Pond> loop = loop(Mode.INTERPOLATE);
    Mode[] modes = Mode.values();
    long early = 0;
    for (int minute = 0; minute < 60; minute++) {
      loop.setMode(modes[minute % modes.length]);
      play(loop, FRAMES_A_MINUTE);
      if (minute == 2 * modes.length - 1) {
        // The first walk fills caches in the classes that it enters.
        GraphStats.parseInstance(loop);
        early = GraphStats.parseInstance(loop).totalSize();
      }
    }
    assertThat(pond.born).isAtLeast(3600 * TICK_RATE);
    // Less than one byte for every ten fish that died since.
    assertThat(GraphStats.parseInstance(loop).totalSize()).isAtMost(early + 5_000);
  }

  private GameLoop<Pond> loop(Mode mode) {
    return GameLoop.builder(ops, pond, (state, tick) -> state.tick(tick.dt()))
        .tickRate(TICK_RATE)
        .mode(mode)
        .history(HISTORY)
        .build();
  }

  private static void play(GameLoop<Pond> loop, int frames) {
    for (int frame = 0; frame < frames; frame++) {
      loop.updateNanos(FRAME_NANOS);
      loop.render(state -> {});
    }
  }

  private static boolean survives(WeakReference<?> object, Object holder) {
    try {
      System.gc();
      return !object.refersTo(null);
    } finally {
      Reference.reachabilityFence(holder);
    }
  }
}
