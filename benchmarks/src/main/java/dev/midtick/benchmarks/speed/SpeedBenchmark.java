package dev.midtick.benchmarks.speed;

import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times one {@link Trial} in each JVM. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class SpeedBenchmark {
  /** The encoded trial. */
  @Param("TREE/1000/CAPTURE")
  public String trial;

  private Subject<?> subject;
  private Supplier<?> call;

  /** Ticks before each call, outside the measured time. */
  @State(Scope.Thread)
  public static class Ticked {
    /** Runs the tick. */
    @Setup(Level.Invocation)
    public void tick(SpeedBenchmark benchmark) {
      benchmark.subject.tick();
    }
  }

  /** Builds the state and checks the contender. */
  @Setup
  public void prepare() {
    Trial chosen = Trial.decode(trial);
    subject = chosen.shape().subject(chosen.size());
    call = chosen.work().prepare(subject);
    // A game's lasting objects are old. That also spares every contender the garbage of the check.
    System.gc();
  }

  /** Times a call on a state that keeps its shape. */
  @Benchmark
  public Object steady() {
    return call.get();
  }

  /** Times a call on a state that has just changed. */
  @Benchmark
  public Object afterTick(Ticked ticked) {
    return call.get();
  }
}
