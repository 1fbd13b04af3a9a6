package dev.midtick.benchmarks.ratio;

import com.sun.management.ThreadMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Times calls in short turns, so that a busy or a slow moment of the machine hits all alike.
 *
 * @param millis how long each call is measured in one round
 */
public record Race(int millis) {
  private static final int TURNS = 8;
  private static final int MOST_ROUNDS = 8;

  /** A call that was this many times slower in the round before is still warming up. */
  private static final double SETTLED = 1.15;

  /** A call this long warms its own caches, so one is a turn. */
  private static final long LONG_NANOS = 20_000_000;

  private static final CompilationMXBean COMPILER = ManagementFactory.getCompilationMXBean();
  private static final int FEWEST_CALLS = 3;
  private static final int MOST_CALLS = 20_000;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /**
   * The cost of one call.
   *
   * @param nanos the median of the turns' means, so that work which only some calls do counts
   * @param bytes the mean of the turn that allocated least, since the JVM allocates as it compiles
   */
  public record Cost(double nanos, double bytes) {}

  /** Returns the cost of each call, from the first round in which the JIT compiler is at rest. */
  public List<Cost> run(List<Call> calls) {
    // A game's lasting objects are old.
    System.gc();
    List<Cost> costs = round(calls);
    for (int round = 1; round < MOST_ROUNDS; round++) {
      List<Cost> before = costs;
      long compiling = COMPILER.getTotalCompilationTime();
      costs = round(calls);
      if (COMPILER.getTotalCompilationTime() - compiling <= millis / 20 && agree(before, costs)) {
        break;
      }
    }
    return costs;
  }

  private static boolean agree(List<Cost> before, List<Cost> after) {
    return IntStream.range(0, before.size())
        .allMatch(i -> before.get(i).nanos() <= SETTLED * after.get(i).nanos());
  }

  private List<Cost> round(List<Call> calls) {
    Cost[][] turns = new Cost[calls.size()][TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
      for (int i = 0; i < calls.size(); i++) {
        turns[i][turn] = takeTurn(calls.get(i));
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

  private Cost takeTurn(Call call) {
    long end = System.nanoTime() + millis * 1_000_000L / TURNS;
    long nanos = 0;
    long bytes = 0;
    int count = 0;
    while (count < FEWEST_CALLS || (count < MOST_CALLS && System.nanoTime() < end)) {
      call.before().run();
      bytes -= THREADS.getCurrentThreadAllocatedBytes();
      long start = System.nanoTime();
      call.timed().run();
      long took = System.nanoTime() - start;
      nanos += took;
      count++;
      bytes += THREADS.getCurrentThreadAllocatedBytes();
      if (took > LONG_NANOS) {
        break;
      }
    }
    return new Cost((double) nanos / count, (double) bytes / count);
  }
}
