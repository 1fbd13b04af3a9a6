package dev.midtick.internal.doctor;

import dev.midtick.internal.doctor.heap.Holder;
import dev.midtick.internal.doctor.heap.Scratch;
import dev.midtick.internal.doctor.heap.Write;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The surviving writes to one field of any number of objects, and whether they are a fault. */
final class WrittenField {
  /** How many examined ticks came before the first write. */
  final int ahead;

  private final Write first;
  private final String when;
  private final Scratch scratch = new Scratch();
  private List<Write> earliest = List.of();
  private List<Write> latest = List.of();
  private boolean pilesUp;
  private boolean isRead;
  private boolean triedRefilling;
  private boolean refilled;

  WrittenField(Write first, int ahead, String when) {
    this.first = first;
    this.ahead = ahead;
    this.when = when;
  }

  /**
   * Takes one tick's writes to this field, among {@code all} of its writes.
   *
   * @param second what differed from the start once the tick had run twice
   * @param repeated the slots that the second run changed
   */
  void add(
      List<Write> writes,
      List<Write> all,
      Map<Write.Target, Write> second,
      Set<Write.Target> repeated) {
    earliest = earliest.isEmpty() ? writes : earliest;
    latest = writes;
    for (Write write : writes) {
      Write next = second.get(write.target());
      // A ring of scratch vectors has an index that moves on, and a library may count its work.
      boolean mayCount =
          write.place().namedScratch() || write.exit().holder() == Holder.LIBRARY_FIELD;
      pilesUp |= !mayCount && (next == null || !write.isLike(next));
    }
    scratch.add(writes, all, repeated);
  }

  /** Tries once whether the field holds a container that the tick empties before it uses it. */
  void tryRefilling(UndoProbe probe, Runnable tick) {
    if (!triedRefilling && !pilesUp && !scratch.isLikely()) {
      triedRefilling = true;
      refilled = Scratch.isRefilled(first, () -> probe.run(tick));
      probe.writes().forEach(Write::undo);
    }
  }

  /** Makes the first writes again. */
  void redoEarliest() {
    earliest.forEach(Write::redo);
  }

  /** Makes the last writes again. */
  void redoLatest() {
    latest.forEach(Write::redo);
  }

  /** Notes that ticks give another state after a write has been left behind. */
  void markRead() {
    isRead = true;
  }

  /** Returns whether no further write can clear the field. */
  boolean isProven() {
    return pilesUp || isRead;
  }

  boolean isFault() {
    return isProven() || !(refilled || scratch.isLikely());
  }

  void addTo(Report report) {
    String change = first.describe();
    report.add(
        Fault.SURVIVES_UNDO,
        first.place().subject().path().abridged(),
        "is changed "
            + (change.isEmpty() ? "" : change + " ")
            + "by a prediction "
            + when
            + ", and the undo leaves it so."
            + (pilesUp ? " Each prediction changes it further." : "")
            + (isRead ? " Ticks depend on what is left there." : "")
            + "\n  "
            + Fixes.of(first.exit()));
  }
}
