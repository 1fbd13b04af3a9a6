package dev.midtick.benchmarks.ratio;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Times calls in short turns, so that a busy or a slow moment of the machine hits all alike.
 *
 * @param millis how long each call is measured, after as long a warm-up
 */
public record Race(int millis) {
  private static final int TURNS = 8;
  private static final int FEWEST_CALLS = 3;
  private static final int MOST_CALLS = 20_000;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /**
   * The cost of one call.
   *
   * @param nanos the median of the turns' medians
   * @param bytes the mean of the turn that allocated least, since the JVM allocates as it compiles
   */
  public record Cost(double nanos, double bytes) {}

  /** Returns the cost of each call. */
  public List<Cost> run(List<Call> calls) {
    // A game's lasting objects are old.
    System.gc();
    long[] times = new long[MOST_CALLS];
    Cost[][] turns = new Cost[calls.size()][TURNS];
    for (int turn = 0; turn < 2 * TURNS; turn++) {
      for (int i = 0; i < calls.size(); i++) {
        // The second half overwrites the warm-up.
        turns[i][turn % TURNS] = takeTurn(calls.get(i), times);
      }
    }
    List<Cost> costs = new ArrayList<>();
    for (Cost[] own : turns) {
      costs.add(
          new Cost(
              Arrays.stream(own).mapToDouble(Cost::nanos).sorted().toArray()[TURNS / 2],
              Arrays.stream(own).mapToDouble(Cost::bytes).min().orElseThrow()));
    }
    return costs;
  }

  private Cost takeTurn(Call call, long[] times) {
    long end = System.nanoTime() + millis * 1_000_000L / TURNS;
    long bytes = 0;
    int count = 0;
    while (count < FEWEST_CALLS || (count < MOST_CALLS && System.nanoTime() < end)) {
      call.before().run();
      bytes -= THREADS.getCurrentThreadAllocatedBytes();
      long start = System.nanoTime();
      call.timed().run();
      times[count++] = System.nanoTime() - start;
      bytes += THREADS.getCurrentThreadAllocatedBytes();
    }
    Arrays.sort(times, 0, count);
    return new Cost((double) times[count / 2], (double) bytes / count);
  }
}
