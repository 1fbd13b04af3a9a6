package dev.midtick.benchmarks.report;

import dev.midtick.Mode;
import dev.midtick.benchmarks.cost.Allocation;
import dev.midtick.benchmarks.cost.Compilation;
import dev.midtick.benchmarks.cost.HistoryMemory;
import dev.midtick.benchmarks.cost.Memory;
import dev.midtick.benchmarks.speed.Shape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The tables of allocation, memory and compile time. */
public final class CostReport {
  private static final List<Shape> STEADY = List.of(Shape.ARRAYS, Shape.TREE, Shape.GRAPH);

  private CostReport() {}

  /** Measures every mode, and adds the most that each allocates on any shape. */
  public static void addAllocation(Markdown page, List<Integer> sizes) {
    List<String> columns = new ArrayList<>(List.of("Mode"));
    sizes.forEach(size -> columns.add(Markdown.count(size)));
    page.table("Bytes allocated per frame (target: 0)", columns);
    for (Mode mode : Mode.values()) {
      List<String> cells = new ArrayList<>(List.of("`" + mode + "`"));
      for (int size : sizes) {
        double bytes = 0;
        for (Shape shape : STEADY) {
          bytes = Math.max(bytes, Allocation.perFrame(shape.subject(size), mode));
        }
        cells.add(Markdown.judged(bytes, bytes == 0));
      }
      page.row(cells);
    }
  }

  /** Measures snapshots, and adds their sizes as multiples of the state's. */
  public static void addMemory(Markdown page, List<Integer> sizes) {
    page.table(
        "Snapshot memory (target: at most 1x the state)",
        List.of("Shape", "Entities", "State, bytes", "One more in a buffer", "Lone snapshot"));
    for (Shape shape : Shape.values()) {
      for (int size : sizes) {
        Memory memory = Memory.of(shape.subject(size));
        page.row(
            List.of(
                shape.label(),
                Markdown.count(size),
                Markdown.count(memory.state()),
                ratio(memory.buffered(), memory.state()),
                ratio(memory.lone(), memory.state())));
      }
    }
  }

  /** Measures a long history of a large grid. */
  public static void addHistory(Markdown page) {
    page.table(
        "`history(600)` with an `int[2048][2048]` of 17 MB (target: under 100 MB)",
        List.of("Cells changed a tick", "MB, the grid included"));
    for (int cells : List.of(0, 1)) {
      double megabytes = HistoryMemory.ofGrid(2048, 600, cells) / 1e6;
      page.row(List.of(Markdown.count(cells), Markdown.judged(megabytes, megabytes < 100)));
    }
  }

  /** Measures the keyframes of replays, which it writes to {@code directory}. */
  public static void addKeyframes(Markdown page, Path directory) throws IOException {
    page.table(
        "Keyframes of 3,600 ticks of 10,000 entities, in states (target: grows with what changed)",
        List.of("Entities that move", "Side by side", "Scattered"));
    for (int percent : List.of(0, 1, 10, 50, 100)) {
      page.row(
          List.of(
              percent + "%",
              Markdown.number(HistoryMemory.ofKeyframes(10_000, 3_600, percent, false, directory)),
              Markdown.number(HistoryMemory.ofKeyframes(10_000, 3_600, percent, true, directory))));
    }
  }

  private static String ratio(long bytes, long state) {
    return Markdown.judged((double) bytes / state, bytes <= state);
  }

  /** Adds the compile times. */
  public static void addCompilation(Markdown page, List<Compilation> compilations) {
    page.table(
        "Compile time (target: at most 2x at 300 classes, and linear)",
        List.of("Classes", "javac, s", "With Midtick, s", "Ratio", "Source, kB", "Generated, kB"));
    for (Compilation each : compilations) {
      double ratio = each.processedSeconds() / each.plainSeconds();
      page.row(
          List.of(
              Markdown.count(each.classes()),
              Markdown.number(each.plainSeconds()),
              Markdown.number(each.processedSeconds()),
              Markdown.judged(ratio, ratio <= 2),
              Markdown.count(each.sourceBytes() / 1000),
              Markdown.count(each.generatedBytes() / 1000)));
    }
    page.table(
        "Reading class files (target: adds at most 10% to a compile)",
        List.of("Classes", "Reading, s", "The rest, s", "Adds, %"));
    for (Compilation each : compilations) {
      double rest = each.processedSeconds() - each.readingSeconds();
      double percent = 100 * each.readingSeconds() / rest;
      page.row(
          List.of(
              Markdown.count(each.classes()),
              Markdown.number(each.readingSeconds()),
              Markdown.number(rest),
              Markdown.judged(percent, percent <= 10)));
    }
  }
}
