package dev.midtick.benchmarks;

import dev.midtick.benchmarks.cost.Compilation;
import dev.midtick.benchmarks.report.CostReport;
import dev.midtick.benchmarks.report.Markdown;
import dev.midtick.benchmarks.report.MatchReport;
import dev.midtick.benchmarks.report.RatioReport;
import dev.midtick.benchmarks.report.SaveReport;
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
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the benchmarks, and writes {@code results.md} and the charts. */
public final class Benchmarks {
  private static final List<Integer> SIZES = List.of(1_000, 10_000, 100_000);

  private Benchmarks() {}

  /** The groups of rows that a run can be limited to, in the order that they run. */
  private enum Rows {
    CHECKSUM,
    CHURN,
    STEADY,
    COPY,
    FRAMES,
    LIBRARY,
    RECORDING,
    HISTORY,
    KEYFRAMES,
    SAVES,
    MATCHES,
    PEERS,
    ALLOCATION,
    MEMORY,
    COMPILE
  }

  /**
   * Takes the form of the run, its groups of rows or {@code all}, and the directory to write to.
   */
  public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
    if (args.length != 3) {
      throw usage();
    }
    Set<Rows> rows = EnumSet.allOf(Rows.class);
    if (!args[1].equals("all")) {
      rows.retainAll(
          Arrays.stream(args[1].split(",", -1)).map(name -> named(Rows.values(), name)).toList());
    }
    run(named(Form.values(), args[0]), rows, Files.createDirectories(Path.of(args[2])));
  }

  private static <E extends Enum<E>> E named(E[] choices, String name) {
    return Arrays.stream(choices)
        .filter(choice -> choice.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(Benchmarks::usage);
  }

  private static IllegalArgumentException usage() {
    return new IllegalArgumentException(
        "Usage: mvn -q -Pbench -Dform=quick|standard|long -Drows=all, or some of "
            + Arrays.toString(Rows.values()).replace(" ", "").toLowerCase(Locale.ROOT));
  }

  private static void run(Form form, Set<Rows> chosen, Path directory)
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
    RatioReport ratios = new RatioReport(page, SIZES, form.race());
    for (Rows rows : chosen) {
      System.out.println("Measuring " + rows.name().toLowerCase(Locale.ROOT));
      switch (rows) {
        case CHECKSUM -> ratios.addChecksums();
        case CHURN -> ratios.addChurn();
        case STEADY -> ratios.addSteady();
        case COPY -> ratios.addCopies();
        case FRAMES -> ratios.addFrames();
        case LIBRARY -> ratios.addLibrary();
        case RECORDING -> ratios.addRecording(directory);
        case HISTORY -> CostReport.addHistory(page);
        case KEYFRAMES -> CostReport.addKeyframes(page, directory);
        case SAVES -> new SaveReport(page, form.race()).addAll(directory);
        case MATCHES -> new MatchReport(page).add();
        case PEERS -> {
          SpeedReport speed = new SpeedReport(SIZES, timeAll(form));
          speed.addTo(page);
          speed.writeCharts(directory);
        }
        case ALLOCATION -> CostReport.addAllocation(page, SIZES);
        case MEMORY -> CostReport.addMemory(page, SIZES);
        case COMPILE ->
            CostReport.addCompilation(page, compileAll(form, directory.resolve("games")));
      }
      // Written at once, so that a later failure does not lose minutes of work.
      Files.writeString(directory.resolve("results.md"), page.toString());
    }
    System.out.println(page);
    System.out.println("The results are in " + directory);
  }

  private static List<Compilation> compileAll(Form form, Path games)
      throws IOException, InterruptedException {
    List<Compilation> compilations = new ArrayList<>();
    for (int classes : form == Form.QUICK ? List.of(300) : List.of(300, 3_000)) {
      compilations.add(Compilation.of(classes, form.compilations, games));
    }
    return compilations;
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
