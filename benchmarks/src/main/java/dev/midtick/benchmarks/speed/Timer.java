package dev.midtick.benchmarks.speed;

import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/**
 * Runs trials under JMH, each in new JVMs.
 *
 * @param warmups how many iterations warm up each JVM
 * @param iterations how many are then measured
 * @param millis the length of an iteration
 */
public record Timer(int forks, int warmups, int iterations, int millis) {
  /**
   * The time of one call.
   *
   * @param nanos the median of the iterations
   * @param spread the distance between their quartiles, as a share of the median
   */
  public record Time(double nanos, double spread) {}

  /** Checks the contender and times it. */
  public Time time(Trial trial) throws RunnerException {
    String method = trial.shape() == Shape.CHURN ? "afterTick" : "steady";
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(Pattern.quote(SpeedBenchmark.class.getName() + "." + method))
                    .param("trial", trial.encode())
                    .mode(Mode.AverageTime)
                    .timeUnit(TimeUnit.NANOSECONDS)
                    .forks(forks)
                    .warmupIterations(warmups)
                    .warmupTime(TimeValue.milliseconds(millis))
                    .measurementIterations(iterations)
                    .measurementTime(TimeValue.milliseconds(millis))
                    // Peers recurse along references, and the cloning library opens the JDK.
                    .jvmArgs(
                        "-XX:+UseG1GC",
                        "-Xms512m",
                        "-Xmx512m",
                        "-XX:+AlwaysPreTouch",
                        "-XX:+UseTransparentHugePages",
                        "-Xss64m",
                        "--add-opens=java.base/java.util=ALL-UNNAMED",
                        "--add-opens=java.base/java.lang=ALL-UNNAMED")
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle();
    Statistics times = result.getPrimaryResult().getStatistics();
    double median = times.getPercentile(50);
    return new Time(median, (times.getPercentile(75) - times.getPercentile(25)) / median);
  }
}
