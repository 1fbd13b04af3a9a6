package dev.midtick.benchmarks.report;

import dev.midtick.Mode;
import dev.midtick.benchmarks.ratio.Call;
import dev.midtick.benchmarks.ratio.Race;
import dev.midtick.benchmarks.ratio.Race.Cost;
import dev.midtick.benchmarks.ratio.RecordedFrames;
import dev.midtick.benchmarks.speed.Shape;
import dev.midtick.benchmarks.speed.Subject;
import dev.midtick.benchmarks.speed.Work;
import dev.midtick.benchmarks.state.Scene;
import dev.midtick.benchmarks.state.Swarm;
import dev.midtick.benchmarks.state.SwarmOps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** The tables of one time over another, where both are taken in the same JVM. */
public record RatioReport(Markdown page, List<Integer> sizes, Race race) {
  private static final int MOST_ENTITIES = 10_000;
  private static final double NONE = Double.POSITIVE_INFINITY;
  private static final List<Shape> STEADY = List.of(Shape.ARRAYS, Shape.TREE, Shape.GRAPH);

  /** A row, with the most that its ratio may be and whether it may allocate. */
  private record Row(String label, double target, boolean mayAllocate) {}

  /** Adds the two checksums. */
  public void addChecksums() {
    table("Checksum of a new tick, in captures into a lone snapshot");
    for (Shape shape : Shape.values()) {
      rows(
          shape.label(),
          size -> checksums(shape.subject(size)),
          new Row("`SnapshotBuffer.checksum`", 5, false),
          new Row("`StateOps.checksum`", NONE, true));
    }
  }

  private static <T extends Scene<T>> List<Call> checksums(Subject<T> subject) {
    return List.of(
        Call.capture(subject.ops(), subject.state(), false, subject::tick),
        Call.checksum(subject.ops(), subject.state(), subject::tick),
        Call.stateChecksum(subject.ops(), subject.state(), subject::tick));
  }

  /** Adds captures of a list that has lost and gained entities. */
  public void addChurn() {
    table("Capture after 1% of a list is removed and as many are added, in steady captures");
    rows(
        "list",
        size ->
            List.of(
                listCapture(size, false, false),
                listCapture(size, true, true),
                listCapture(size, true, false)),
        new Row("scattered", 2.5, true),
        new Row("one run", 2.5, true));
    rows(
        "list",
        RatioReport::capturesOfOneList,
        new Row("scattered, against a steady capture of that same list", 2.5, true));
    rows(
        "graph",
        size ->
            List.of(
                tickedCapture(Shape.GRAPH.subject(size)), tickedCapture(Shape.CHURN.subject(size))),
        new Row("scattered, with references to the dead replaced", 2.5, true));
  }

  /** Churn spreads a list's entities over the heap, which slows a steady capture too. */
  private static List<Call> capturesOfOneList(int size) {
    Swarm swarm = new Swarm(size);
    Runnable move = () -> swarm.move(0.02f, i -> true, i -> false);
    Call steady = Call.capture(new SwarmOps(), swarm, false, move);
    Runnable churn =
        () -> {
          swarm.churn(true);
          move.run();
        };
    return List.of(steady, new Call(churn, steady.timed()));
  }

  private static Call listCapture(int size, boolean churns, boolean scattered) {
    Swarm swarm = new Swarm(size);
    return Call.capture(
        new SwarmOps(),
        swarm,
        false,
        () -> {
          if (churns) {
            swarm.churn(scattered);
          }
          swarm.move(0.02f, i -> true, i -> false);
        });
  }

  private static <T extends Scene<T>> Call tickedCapture(Subject<T> subject) {
    return Call.capture(subject.ops(), subject.state(), false, subject::tick);
  }

  /** Adds captures and restores of states that keep their shape. */
  public void addSteady() {
    table("Steady capture and restore, in hand-written copies");
    List<Row> rows = new ArrayList<>();
    for (String holder : List.of("`Snapshot`", "`SnapshotBuffer(8)`")) {
      for (String state : List.of("moved", "unchanged")) {
        rows.add(new Row(holder + " capture, " + state, NONE, false));
        rows.add(new Row(holder + " restore, " + state, NONE, false));
      }
    }
    for (Shape shape : STEADY) {
      rows(shape.label(), size -> steady(shape.subject(size)), rows.toArray(Row[]::new));
    }
  }

  private static <T extends Scene<T>> List<Call> steady(Subject<T> subject) {
    List<Call> calls = new ArrayList<>(List.of(Call.of(Work.HAND_COPY, subject)));
    for (boolean buffered : List.of(false, true)) {
      for (Runnable before : List.<Runnable>of(subject::tick, () -> {})) {
        calls.add(Call.capture(subject.ops(), subject.state(), buffered, before));
        calls.add(Call.restore(subject.ops(), subject.state(), buffered, before));
      }
    }
    return calls;
  }

  /** Adds the three copying methods. */
  public void addCopies() {
    table("Copies, in hand-written ones");
    for (Shape shape : List.of(Shape.TREE, Shape.GRAPH)) {
      against(shape, Work.HAND_COPY, Work.COPY_INTO, new Row("`copyInto`", 1.2, true));
      against(shape, Work.HAND_LERP, Work.LERP, new Row("`lerp`", 1.2, true));
      against(shape, Work.HAND_CLONE, Work.COPY, new Row("`copy`", 3, true));
    }
    against(Shape.ARRAYS, Work.HAND_CLONE, Work.COPY, new Row("`copy`", 3, true));
  }

  private void against(Shape shape, Work peer, Work work, Row row) {
    rows(
        shape.label(),
        size -> List.of(Call.of(peer, shape.subject(size)), Call.of(work, shape.subject(size))),
        row);
  }

  /** Adds the frames of the two render tick modes. */
  public void addFrames() {
    table("`ACCUMULATED_RENDER_TICK` frames at 144 Hz with their ticks, in `RENDER_TICK` frames");
    for (int percent : List.of(0, 10)) {
      rows(
          "list",
          size ->
              List.of(
                  Call.frames(Mode.RENDER_TICK, size, percent),
                  Call.frames(Mode.ACCUMULATED_RENDER_TICK, size, percent)),
          new Row(percent + "% move on curves", 2, false));
    }
  }

  /** Adds the frames of a game on an entity library, whose entities are 18 objects each. */
  public void addLibrary() {
    List<Integer> smaller = sizes.stream().filter(size -> size <= MOST_ENTITIES).toList();
    new RatioReport(page, smaller, race).addAshley();
  }

  private void addAshley() {
    table("Ashley frames at 144 Hz with their ticks, in those of the same game in plain classes");
    for (Mode mode : List.of(Mode.INTERPOLATE, Mode.RENDER_TICK)) {
      rows(
          "flock",
          size -> List.of(Call.plainFrames(mode, size), Call.ashleyFrames(mode, size)),
          new Row("`" + mode + "`", 2, false));
    }
  }

  /** Adds the worst frames of recordings, which it writes to {@code directory}. */
  public void addRecording(Path directory) throws IOException {
    table("Worst of 300 frames while recording, in median frames");
    for (Shape shape : List.of(Shape.TREE, Shape.GRAPH)) {
      List<String> cells = new ArrayList<>(List.of(shape.label(), "`INTERPOLATE`", "at most 3.0x"));
      for (int size : sizes) {
        double ratio = RecordedFrames.worstOverMedian(() -> shape.subject(size), directory);
        cells.add(Markdown.judged(ratio, ratio <= 3));
      }
      cells.add("");
      page.row(cells);
    }
  }

  private void table(String heading) {
    List<String> columns = new ArrayList<>(List.of("Shape", "Work", "Target"));
    sizes.forEach(size -> columns.add(Markdown.count(size)));
    columns.add("Most bytes a call");
    page.table(heading, columns);
  }

  /** Adds a row for each call but the first, which is the unit. */
  private void rows(String shape, IntFunction<List<Call>> calls, Row... rows) {
    List<List<Cost>> bySize = sizes.stream().map(size -> race.run(calls.apply(size))).toList();
    for (int i = 0; i < rows.length; i++) {
      Row row = rows[i];
      List<String> goals = new ArrayList<>();
      if (row.target != NONE) {
        goals.add("at most " + row.target + "x");
      }
      if (!row.mayAllocate) {
        goals.add("0 bytes");
      }
      List<String> cells = new ArrayList<>(List.of(shape, row.label, String.join(", ", goals)));
      double bytes = 0;
      for (List<Cost> costs : bySize) {
        double ratio = costs.get(i + 1).nanos() / costs.get(0).nanos();
        cells.add(Markdown.judged(ratio, ratio <= row.target));
        bytes = Math.max(bytes, costs.get(i + 1).bytes());
      }
      cells.add(Markdown.judged(bytes, row.mayAllocate || bytes == 0));
      page.row(cells);
    }
  }
}
