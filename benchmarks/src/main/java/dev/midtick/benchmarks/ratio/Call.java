package dev.midtick.benchmarks.ratio;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Simulation;
import dev.midtick.Snapshot;
import dev.midtick.SnapshotBuffer;
import dev.midtick.StateOps;
import dev.midtick.benchmarks.speed.Subject;
import dev.midtick.benchmarks.speed.Work;
import dev.midtick.benchmarks.state.AshleyFlock;
import dev.midtick.benchmarks.state.AshleyFlockOps;
import dev.midtick.benchmarks.state.PlainFlock;
import dev.midtick.benchmarks.state.PlainFlockOps;
import dev.midtick.benchmarks.state.Swarm;
import dev.midtick.benchmarks.state.SwarmOps;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/**
 * Work to time.
 *
 * @param before the game's own work, which runs before each call and is not timed
 */
public record Call(Runnable before, Runnable timed) {
  private static final int BUFFERED = 8;
  private static final int FRAMES_IN_CYCLE = 12;

  /** Returns a contender's call, which has been checked. */
  public static Call of(Work work, Subject<?> subject) {
    Supplier<?> call = work.prepare(subject);
    Object[] result = new Object[1];
    return new Call(() -> {}, () -> result[0] = call.get());
  }

  /** Returns a capture into a lone snapshot, or into the next tick of a buffer of eight. */
  public static <T> Call capture(StateOps<T> ops, T state, boolean buffered, Runnable before) {
    if (buffered) {
      SnapshotBuffer<T> buffer = ops.newSnapshotBuffer(BUFFERED);
      long[] tick = {0};
      return new Call(before, () -> buffer.capture(tick[0]++, state));
    }
    Snapshot<T> snapshot = ops.newSnapshot();
    return new Call(before, () -> snapshot.capture(state));
  }

  /** Returns a restore of a lone snapshot, or of each tick of a buffer of eight in turn. */
  public static <T> Call restore(StateOps<T> ops, T state, boolean buffered, Runnable before) {
    if (buffered) {
      SnapshotBuffer<T> buffer = ops.newSnapshotBuffer(BUFFERED);
      for (int tick = 0; tick < BUFFERED; tick++) {
        before.run();
        buffer.capture(tick, state);
      }
      long[] calls = {0};
      return new Call(before, () -> buffer.restore(calls[0]++ % BUFFERED));
    }
    Snapshot<T> snapshot = ops.newSnapshot();
    snapshot.capture(state);
    return new Call(before, snapshot::restore);
  }

  /** Returns the checksum of a tick that has just run and been captured, so none is asked twice. */
  public static <T> Call checksum(StateOps<T> ops, T state, Runnable tick) {
    SnapshotBuffer<T> buffer = ops.newSnapshotBuffer(BUFFERED);
    long[] now = {0};
    long[] last = {0};
    return new Call(
        () -> {
          tick.run();
          buffer.capture(++now[0], state);
        },
        () -> requireNew(buffer.checksum(now[0]), last));
  }

  /** Returns {@code StateOps.checksum} of a state that has just ticked. */
  public static <T> Call stateChecksum(StateOps<T> ops, T state, Runnable tick) {
    long[] last = {0};
    return new Call(tick, () -> requireNew(ops.checksum(state), last));
  }

  /**
   * Returns twelve frames at 144 Hz with their five ticks, which is one cycle of the two rates. The
   * settings are the defaults, and nothing is drawn.
   */
  public static Call frames(Mode mode, int size, int percentCurving) {
    IntPredicate curves = i -> i % 100 < percentCurving;
    return frames(
        mode,
        new SwarmOps(),
        new Swarm(size),
        (swarm, tick) -> swarm.move(tick.dt(), i -> true, curves));
  }

  private static <T> Call frames(Mode mode, StateOps<T> ops, T state, Simulation<T> simulation) {
    GameLoop<T> loop = GameLoop.builder(ops, state, simulation).mode(mode).build();
    return new Call(
        () -> {},
        () -> {
          for (int frame = 0; frame < FRAMES_IN_CYCLE; frame++) {
            loop.updateNanos(1_000_000_000 / 144);
            loop.render(drawn -> {});
          }
        });
  }

  /** Returns the same cycle of frames for a flock in plain classes. */
  public static Call plainFrames(Mode mode, int size) {
    return frames(
        mode, new PlainFlockOps(), new PlainFlock(size), (flock, tick) -> flock.update(tick.dt()));
  }

  /** Returns the same cycle of frames for a flock of Ashley entities. */
  public static Call ashleyFrames(Mode mode, int size) {
    return frames(
        mode,
        new AshleyFlockOps(),
        new AshleyFlock(size),
        (flock, tick) -> flock.update(tick.dt()));
  }

  private static void requireNew(long checksum, long[] last) {
    if (checksum == last[0]) {
      throw new IllegalStateException("A tick left the checksum as it was");
    }
    last[0] = checksum;
  }
}
