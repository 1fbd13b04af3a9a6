package dev.midtick.internal.doctor;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.midtick.internal.doctor.heap.Place;
import dev.midtick.internal.doctor.heap.Watch;
import dev.midtick.internal.doctor.heap.Write;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.type.TypeRegistry;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the writes of a predicted tick that are still there after its undo. */
final class UndoCheck {
  /** How many fields one examination compares, about. In a big game, several ticks share a look. */
  private static final long BUDGET = 2_000_000;

  private static final int LEAST_LOOKS = 4;

  private final ExaminedGame examined;
  private final Watch watch;
  private final UndoProbe probe;
  private final SavedState end = new SavedState();
  private final Map<Object, WrittenField> fields = new LinkedHashMap<>();
  private final Report report;

  UndoCheck(TypeRegistry types, Report report, ExaminedGame examined, Object simulation) {
    this.examined = examined;
    this.report = report;
    Set<Object> state = ExaminedGame.objectsOf(examined.capture(end));
    watch = new Watch(types, examined.game.state(), simulation, state);
    probe = new UndoProbe(watch);
  }

  /** Returns the path of a native world that a tick could step, or null. */
  @Nullable String nativeWorld() {
    return watch.nativeWorld();
  }

  /** Examines the ticks. The caller restores the state and calls {@link #putBack}. */
  void run(int ticks) {
    long looks = Math.max(LEAST_LOOKS, BUDGET / Math.max(1, watch.weight()));
    int span = (int) ((ticks + looks - 1) / looks);
    for (int ahead = 0, count; ahead < ticks; ahead += count) {
      count = Math.min(span, ticks - ahead);
      examined.capture(probe.start);
      try {
        inspect(ahead, count);
        advance(ahead, count);
      } catch (RuntimeException | Error e) {
        probe.undoBrokenTicks();
        throw e;
      }
    }
  }

  /** Puts back what ticks have written outside the state. */
  void putBack() {
    probe.putBack();
  }

  /** Returns the fields that were written but look like scratch space or caches. */
  List<WrittenField> excused() {
    return fields.values().stream().filter(field -> !field.isFault()).collect(toList());
  }

  /** Adds the findings. */
  void finish() {
    fields.values().stream().filter(WrittenField::isFault).forEach(field -> field.addTo(report));
    watch.gaps().describe().forEach(report::addGap);
  }

  private void inspect(int ahead, int count) {
    double seconds = examined.game.tickSeconds();
    Runnable predicted =
        () -> {
          for (int i = 0; i < count; i++) {
            examined.game.predict(ahead + i, 0, seconds);
          }
        };
    List<Write> writes = probe.survivors(predicted);
    Map<WrittenField, List<Write>> open =
        writes.stream()
            .collect(
                groupingBy(write -> fieldOf(write, ahead, count), LinkedHashMap::new, toList()));
    open.keySet().removeIf(WrittenField::isProven);
    if (!open.isEmpty()) {
      // A frame later the same tick is predicted again, on top of what the first one left.
      probe.attempt(predicted);
      List<Write> again = probe.writes();
      Map<Write.Target, Write> second = again.stream().collect(toMap(Write::target, each -> each));
      Set<Write.Target> repeated = new HashSet<>();
      writes.stream()
          .filter(write -> !write.isInPlace())
          .forEach(write -> repeated.add(write.target()));
      open.forEach((field, its) -> field.add(its, writes, second, repeated));
      again.forEach(Write::undo);
      open.keySet().forEach(field -> field.tryRefilling(probe, predicted));
    }
    writes.forEach(Write::undo);
  }

  private WrittenField fieldOf(Write write, int ahead, int count) {
    return fields.computeIfAbsent(
        write.field(), unused -> new WrittenField(write, ahead, examined.when(ahead, count)));
  }

  /** Runs the ticks as if for real. What only such ticks write is no fault, but is put back. */
  private void advance(int ahead, int count) {
    probe.survivors(
        () -> {
          for (int i = 0; i < count; i++) {
            examined.game.tick(ahead + i);
          }
          examined.capture(end);
        });
    end.restore();
    for (Write write : watch.moveOn(ExaminedGame.objectsOf(end))) {
      Place home = write.home();
      Place.Exit exit = home == null ? null : home.exit();
      if (home != null && exit != null && !Fixes.isPools(exit)) {
        report.add(
            Fault.ENTERS_STATE,
            home.path().abridged(),
            "lies outside the state until a tick puts it in, as "
                + examined.pathOf(write.object())
                + ", and is changed "
                + examined.when(ahead, count)
                + ". No earlier snapshot holds it, so neither an undo nor a rewind puts it back.");
      }
    }
  }
}
