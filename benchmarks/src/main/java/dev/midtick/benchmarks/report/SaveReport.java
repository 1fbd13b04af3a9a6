package dev.midtick.benchmarks.report;

import dev.midtick.GameLoop;
import dev.midtick.SaveFormat;
import dev.midtick.benchmarks.ratio.Call;
import dev.midtick.benchmarks.ratio.Race;
import dev.midtick.benchmarks.ratio.Race.Cost;
import dev.midtick.benchmarks.ratio.Serializer;
import dev.midtick.benchmarks.speed.Shape;
import dev.midtick.benchmarks.speed.Subject;
import dev.midtick.benchmarks.state.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The tables of save files, beside Kryo and Fory. */
public record SaveReport(Markdown page, Race race) {
  private static final int ENTITIES = 10_000;
  private static final List<Shape> SHAPES = List.of(Shape.TREE, Shape.GRAPH);
  private static final double MOST_HELD_MILLIS = 0.5;

  /** Adds all tables. It writes files to {@code directory}, and removes them. */
  public void addAll(Path directory) throws IOException {
    page.table(
        "Save files of 10,000 entities, in Fory's time (target: at most 1, and no larger than Kryo's)",
        List.of("Shape", "Library", "Write", "First write", "Read", "kB"));
    SHAPES.forEach(shape -> addPeers(shape, shape.subject(ENTITIES)));
    page.table(
        "`saveAsync` of 10,000 entities on the loop's thread (target: under 0.5 ms)",
        List.of("Shape", "ms", "A loop's first, ms", "In Fory's writes"));
    Path file = directory.resolve("async.sav");
    for (Shape shape : List.of(Shape.TREE, Shape.GRAPH, Shape.CHURN)) {
      addAsync(shape, shape.subject(ENTITIES), file);
    }
    Files.delete(file);
    page.table(
        "Save files of the tree, for each entity (target: linear)",
        List.of("Entities", "Write, ns", "Read, ns", "Allocated to write", "Allocated to read"));
    for (int size : List.of(10_000, 100_000, 1_000_000)) {
      addGrowth(Shape.TREE.subject(size), size);
    }
  }

  private <T extends Scene<T>> void addPeers(Shape shape, Subject<T> subject) {
    Serializer<T> fory = Serializer.fory();
    Serializer<T> kryo = Serializer.kryo();
    Serializer<T> ours = Serializer.midtick(subject.ops());
    List<Cost> reads =
        race.run(List.of(fory.reading(subject), kryo.reading(subject), ours.reading(subject)));
    List<Integer> sizes =
        List.of(fory, kryo, ours).stream()
            .map(each -> each.checkedBytes(subject.state()).length)
            .toList();
    List<Cost> writes =
        race.run(
            List.of(
                fory.writing(subject),
                kryo.writing(subject),
                ours.writing(subject),
                Serializer.firstWriting(subject)));
    List<String> names = List.of("Fory", "Kryo", "Midtick");
    for (int i = 0; i < names.size(); i++) {
      boolean isOurs = i == 2;
      page.row(
          List.of(
              shape.label(),
              names.get(i),
              ratio(writes.get(i), writes.get(0), isOurs),
              isOurs ? ratio(writes.get(3), writes.get(0), true) : "",
              ratio(reads.get(i), reads.get(0), isOurs),
              Markdown.judged(sizes.get(i) / 1e3, !isOurs || sizes.get(i) <= sizes.get(1))));
    }
  }

  private static String ratio(Cost cost, Cost unit, boolean hasTarget) {
    return Markdown.judged(cost.nanos() / unit.nanos(), !hasTarget || cost.nanos() <= unit.nanos());
  }

  private <T extends Scene<T>> void addAsync(Shape shape, Subject<T> subject, Path file) {
    List<Cost> costs =
        race.run(
            List.of(
                async(subject, file, false),
                async(subject, file, true),
                Serializer.<T>fory().writing(subject)));
    List<String> cells = new ArrayList<>(List.of(shape.label()));
    for (Cost cost : costs.subList(0, 2)) {
      cells.add(Markdown.judged(cost.nanos() / 1e6, cost.nanos() / 1e6 < MOST_HELD_MILLIS));
    }
    cells.add(Markdown.number(costs.get(0).nanos() / costs.get(2).nanos()));
    page.row(cells);
  }

  /** Each call follows a tick, and waits for the file of the call before. */
  private static <T extends Scene<T>> Call async(Subject<T> subject, Path file, boolean isFirst) {
    SaveFormat<T> format = SaveFormat.builder(subject.ops()).build();
    List<GameLoop<T>> loops = new ArrayList<>();
    List<CompletableFuture<Void>> writes = new ArrayList<>();
    return new Call(
        () -> {
          writes.forEach(CompletableFuture::join);
          writes.clear();
          if (isFirst || loops.isEmpty()) {
            loops.clear();
            loops.add(
                GameLoop.builder(subject.ops(), subject.state(), (scene, tick) -> {}).build());
          }
          subject.tick();
        },
        () -> writes.add(format.saveAsync(loops.get(0), file, "")));
  }

  private <T extends Scene<T>> void addGrowth(Subject<T> subject, int size) {
    List<Cost> costs =
        race.run(
            List.of(
                Serializer.firstWriting(subject),
                Serializer.midtick(subject.ops()).reading(subject)));
    page.row(
        List.of(
            Markdown.count(size),
            Markdown.number(costs.get(0).nanos() / size),
            Markdown.number(costs.get(1).nanos() / size),
            Markdown.number(costs.get(0).bytes() / size),
            Markdown.number(costs.get(1).bytes() / size)));
  }
}
