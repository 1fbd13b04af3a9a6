package dev.midtick.benchmarks.cost;

import com.sun.management.ThreadMXBean;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.benchmarks.speed.Subject;
import dev.midtick.benchmarks.state.Scene;
import java.lang.management.ManagementFactory;

/** Counts the bytes that a loop allocates, as the JVM does for each thread. */
public final class Allocation {
  private static final long FRAME_NANOS = 1_000_000_000 / 144;
  private static final int HISTORY = 4;
  private static final int FRAMES = 50;
  private static final int ROUNDS = 4;

  private Allocation() {}

  /**
   * Returns the bytes for each frame at 144 Hz, with its share of 60 ticks a second and of the
   * history. It takes the least of a few rounds, since the first fills the buffers, and the JVM
   * allocates a little when it decides to compile a method.
   */
  public static <T extends Scene<T>> double perFrame(Subject<T> subject, Mode mode) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    GameLoop<T> loop =
        GameLoop.builder(subject.ops(), subject.state(), (scene, tick) -> subject.tick())
            .mode(mode)
            .history(HISTORY)
            .build();
    long bytes = Long.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int frame = 0; frame < FRAMES; frame++) {
        loop.updateNanos(FRAME_NANOS);
        loop.render(scene -> {});
      }
      bytes = Math.min(bytes, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return (double) bytes / FRAMES;
  }
}
