/** Runs a game at 20 ticks a second on a 144 Hz display. */
final class Run {
  static final Set<Mode> FIXED_STEP = EnumSet.complementOf(EnumSet.of(Mode.VARIABLE));

  static <T> GameLoop<T> loop(LerpOps<T> ops, T state, Mode mode, Simulation<T> simulation) {
    return GameLoop.builder(ops, state, simulation).tickRate(20).mode(mode).build();
  }

  static <T> T until(int tick, GameLoop<T> loop) {
    while (loop.tickCount() < tick) {
      loop.update(1 / 144.0);
      loop.render(unused -> {});
    }
    return loop.state();
  }

  /** Returns the fewest bytes that 20 ticks allocate in one of several tries. */
  static long steadyAllocation(GameLoop<?> loop) {
    var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 1; round <= 10; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      until(20 * round, loop);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return least;
  }

  /** Checks that a change alters both checksums, is named by diff, and is undone by a restore. */
  static <T> void isState(StateOps<T> ops, T state, Runnable change, String... paths) {
    SnapshotBuffer<T> saved = ops.newSnapshotBuffer(2);
    T copy = ops.copy(state);
    long checksum = ops.checksum(state);
    assertThat(ops.checksum(copy)).isEqualTo(checksum);
    saved.capture(0, state);
    change.run();
    saved.capture(1, state);
    assertThat(ops.checksum(state)).isNotEqualTo(checksum);
    assertThat(saved.checksum(1)).isNotEqualTo(saved.checksum(0));
    assertThat(ops.diff(state, copy).stream().map(Difference::path).toList())
        .containsExactlyElementsIn(paths);
    saved.restore(0);
    assertThat(ops.checksum(state)).isEqualTo(checksum);
  }

  static String refusal(Runnable use) {
    try {
      use.run();
    } catch (IllegalStateException refused) {
      return refused.getMessage();
    }
    throw new AssertionError("It was not refused");
  }
}
