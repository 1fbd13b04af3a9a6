package dev.midtick.benchmarks;

import dev.midtick.benchmarks.cost.Compilation;
import dev.midtick.benchmarks.report.CostReport;
import dev.midtick.benchmarks.report.Markdown;
import dev.midtick.benchmarks.report.SpeedReport;
import dev.midtick.benchmarks.report.Target;
import dev.midtick.benchmarks.speed.Shape;
import dev.midtick.benchmarks.speed.Timer;
import dev.midtick.benchmarks.speed.Trial;
import dev.midtick.benchmarks.speed.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.openjdk.jmh.runner.RunnerException;

/** Runs all benchmarks, and writes {@code results.md} and the charts. */
public final class Benchmarks {
  private static final List<Integer> SIZES = List.of(1_000, 10_000, 100_000);

  private Benchmarks() {}

  /** Takes the form of the run and the directory to write to. */
  public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
    Optional<Form> chosen =
        Arrays.stream(Form.values())
            .filter(form -> args.length == 2 && form.name().equalsIgnoreCase(args[0]))
            .findFirst();
    if (chosen.isEmpty()) {
      System.err.println("Usage: mvn -q -Pbench -Dform=quick|standard|long");
      System.exit(2);
    }
    run(chosen.get(), Files.createDirectories(Path.of(args[1])));
  }

  private static void run(Form form, Path directory)
      throws IOException, InterruptedException, RunnerException {
    Markdown page =
        new Markdown(
            String.format(
                Locale.ROOT,
                "The %s form on %s %s, %s with %d processors. Bold figures miss their target.",
                form.name().toLowerCase(Locale.ROOT),
                System.getProperty("java.vm.name"),
                Runtime.version(),
                System.getProperty("os.name"),
                Runtime.getRuntime().availableProcessors()));
    SpeedReport speed = new SpeedReport(SIZES, timeAll(form));
    speed.addTo(page);
    // Written at once, so that a later failure does not lose minutes of work.
    Path results = Files.writeString(directory.resolve("results.md"), page.toString());
    speed.writeCharts(directory);
    System.out.println("Measuring compile time, allocation and memory");
    Path games = directory.resolve("games");
    List<Compilation> compilations = new ArrayList<>();
    for (int classes : form == Form.QUICK ? List.of(300) : List.of(300, 3_000)) {
      compilations.add(Compilation.of(classes, form.compilations, games));
    }
    CostReport.addAllocation(page, SIZES);
    CostReport.addMemory(page, SIZES);
    CostReport.addCompilation(page, compilations);
    Files.writeString(results, page.toString());
    System.out.println(page);
    System.out.println("The tables and charts are in " + directory);
  }

  /** Peers run back to back, so that a ratio's two times see the same machine. */
  private static Map<Trial, Timer.Time> timeAll(Form form) throws RunnerException {
    Map<Trial, Timer.Time> times = new HashMap<>();
    for (Shape shape : Shape.values()) {
      for (int size : SIZES) {
        for (Work work : Work.on(shape)) {
          if (form != Form.QUICK || Target.needs(shape, work)) {
            Trial trial = new Trial(shape, size, work);
            System.out.printf(Locale.ROOT, "%-6s %,7d  %-26s", shape.label(), size, work.label());
            Timer.Time time = form.timer().time(trial);
            System.out.printf(Locale.ROOT, "%,12.1f us%n", time.nanos() / 1000);
            times.put(trial, time);
          }
        }
      }
    }
    return times;
  }
}
