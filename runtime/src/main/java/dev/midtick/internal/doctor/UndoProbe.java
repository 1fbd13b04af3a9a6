package dev.midtick.internal.doctor;

import dev.midtick.internal.doctor.heap.Watch;
import dev.midtick.internal.doctor.heap.Write;
import dev.midtick.internal.snapshot.SavedState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs ticks, undoes them as the loop does, and tells which of their writes are still there. */
final class UndoProbe {
  /** The state before the ticks. */
  final SavedState start = new SavedState();

  private final Watch watch;

  /** The fields that ticks have been seen to write twice. */
  private final Set<Object> written = new HashSet<>();

  /** The fields that change while no tick runs. */
  private final Set<Object> restless = new HashSet<>();

  UndoProbe(Watch watch) {
    this.watch = watch;
  }

  /**
   * Returns the writes that survive, and leaves them in place. A write to a field that is new to
   * the probe counts only if the ticks make it again once it has been taken back. Any other is a
   * static initialiser's or another thread's, and has to stay.
   */
  List<Write> survivors(Runnable ticks) {
    run(ticks);
    boolean hasNewClasses = watch.addNewClasses();
    List<Write> first = writes();
    if (!hasNewClasses && first.stream().allMatch(write -> written.contains(write.field()))) {
      return first;
    }
    RepeatCheck.awaitNextMillisecond();
    first.stream()
        .filter(write -> !write.isInPlace())
        .forEach(write -> restless.add(write.field()));
    first.removeIf(write -> restless.contains(write.field()));
    first.forEach(Write::undo);
    boolean threw = !attempt(ticks);
    List<Write> second = writes();
    Set<Write.Target> again = second.stream().map(Write::target).collect(Collectors.toSet());
    for (Write write : first) {
      if (!again.contains(write.target()) && (hasNewClasses || !written.contains(write.field()))) {
        write.redo();
        watch.adopt(write);
      }
    }
    if (threw) { // It missed what an initialiser had written, which is back now.
      second.forEach(Write::undo);
      run(ticks);
      second = writes();
    }
    second.forEach(write -> written.add(write.field()));
    return second;
  }

  /** Runs ticks from the start and restores the state, even if they throw. */
  void run(Runnable ticks) {
    try {
      ticks.run();
    } finally {
      start.restore();
    }
  }

  /** Does the same, and returns false if they throw. */
  boolean attempt(Runnable ticks) {
    try {
      run(ticks);
      return true;
    } catch (RuntimeException e) {
      return false;
    }
  }

  /** Returns what differs from the start, less what other threads write. */
  List<Write> writes() {
    List<Write> writes = new ArrayList<>(watch.writes());
    writes.removeIf(write -> restless.contains(write.field()));
    return writes;
  }

  /** Takes what differs from the start for the writes of ticks that threw, and undoes it. */
  void undoBrokenTicks() {
    if (!watch.addNewClasses()) {
      for (Write write : writes()) {
        written.add(write.field());
        write.undo();
      }
    }
  }

  /** Gives all that ticks write what it held when it was first seen. */
  void putBack() {
    for (Write write : watch.writesSinceStart()) {
      if (write.home() != null || written.contains(write.field())) {
        write.undo();
      }
    }
  }
}
