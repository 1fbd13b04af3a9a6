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
   * Returns the bytes for each frame at 144 Hz, with its share of 60 ticks a second and history.
   */
  public static <T extends Scene<T>> double perFrame(Subject<T> subject, Mode mode) {
    GameLoop<T> loop =
        GameLoop.builder(subject.ops(), subject.state(), (scene, tick) -> subject.tick())
            .mode(mode)
            .history(HISTORY)
            .build();
    return perFrame(
        ROUNDS,
        FRAMES,
        () -> {
          loop.updateNanos(FRAME_NANOS);
          loop.render(scene -> {});
        });
  }

  /**
   * Returns the bytes for each run of {@code frame}. It takes the least of the rounds, since the
   * first fills the buffers, and the JVM allocates a little when it decides to compile a method.
   */
  public static double perFrame(int rounds, int frames, Runnable frame) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long bytes = Long.MAX_VALUE;
    for (int round = 0; round < rounds; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < frames; i++) {
        frame.run();
      }
      bytes = Math.min(bytes, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return (double) bytes / frames;
  }
}
