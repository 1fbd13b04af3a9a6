package dev.midtick.benchmarks.ratio;

import dev.midtick.GameLoop;
import dev.midtick.Recording;
import dev.midtick.benchmarks.speed.Subject;
import dev.midtick.benchmarks.state.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.Supplier;

/** How uneven the frames of a game are while it is recorded. */
public final class RecordedFrames {
  private static final int RUNS = 4;
  private static final int FRAMES = 300;

  /** The first frames of any loop fill its buffers, whether or not it records. */
  private static final int UNTIMED = 3;

  private RecordedFrames() {}

  /**
   * Returns the longest frame over the median one, at one tick a frame. Each frame counts with its
   * least time in several identical runs, which keeps the game's own peaks and drops the machine's.
   */
  public static double worstOverMedian(Supplier<Subject<?>> game, Path directory)
      throws IOException {
    long[] least = new long[FRAMES];
    Arrays.fill(least, Long.MAX_VALUE);
    Path file = directory.resolve("frames.replay");
    Files.deleteIfExists(file);
    for (int run = 0; run < RUNS; run++) {
      record(game.get(), file, least);
      Files.delete(file);
    }
    Arrays.sort(least);
    return (double) least[FRAMES - 1] / least[FRAMES / 2];
  }

  private static <T extends Scene<T>> void record(Subject<T> subject, Path file, long[] least) {
    GameLoop<T> loop =
        GameLoop.builder(subject.ops(), subject.state(), (scene, tick) -> subject.tick())
            .tickRate(50)
            .jitterTolerance(Duration.ZERO)
            .build();
    Recording recording = loop.record(file, "");
    for (int frame = -UNTIMED; frame < FRAMES; frame++) {
      long start = System.nanoTime();
      loop.updateNanos(20_000_000);
      loop.render(scene -> {});
      if (frame >= 0) {
        least[frame] = Math.min(least[frame], System.nanoTime() - start);
      }
    }
    recording.close();
  }
}
