package dev.midtick.internal.doctor;

import dev.midtick.internal.compare.FastChecksum;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.type.TypeRegistry;
import java.util.List;

/**
 * Tries whether ticks depend on fields that look like scratch space or caches: it runs them with
 * what a prediction or a rewind would have left there, and compares with a clean run.
 */
final class LeftoverTrial {
  private final ExaminedGame examined;
  private final Runnable reset;
  private final int ticks;
  private final FastChecksum checksum;
  private final SavedState saved = new SavedState();

  /** Takes a {@code reset} that puts the whole game back as it was found. */
  LeftoverTrial(TypeRegistry types, ExaminedGame examined, Runnable reset, int ticks) {
    this.examined = examined;
    this.reset = reset;
    this.ticks = ticks;
    checksum = new FastChecksum(types);
  }

  /** Marks those of the fields on which ticks depend. */
  void run(List<WrittenField> fields) {
    if (!fields.isEmpty()) {
      long clean = course(List.of());
      // A game that reads a clock differs from itself, and proves nothing.
      if (course(fields) != clean && course(List.of()) == clean) {
        narrow(fields, clean);
      }
    }
  }

  /** Halves a list that is known to matter, so it goes only a logarithm deep. */
  private void narrow(List<WrittenField> fields, long clean) {
    if (fields.size() == 1) {
      fields.get(0).markRead();
      return;
    }
    int middle = fields.size() / 2;
    for (List<WrittenField> half :
        List.of(fields.subList(0, middle), fields.subList(middle, fields.size()))) {
      if (course(half) != clean) {
        narrow(half, clean);
      }
    }
  }

  /** Returns a hash of the state after every tick. */
  private long course(List<WrittenField> leftovers) {
    reset.run();
    leftovers.forEach(WrittenField::redoLatest);
    long hash = 0;
    try {
      for (int ahead = 0; ahead < ticks; ahead++) {
        for (WrittenField field : leftovers) {
          if (field.ahead == ahead) {
            field.redoEarliest();
          }
        }
        examined.game.tick(ahead);
        hash = 31 * hash + checksum.of(examined.capture(saved));
      }
    } catch (RuntimeException e) {
      // Half of a cache may be planted without its other half, so this is no evidence.
      return leftovers.isEmpty() ? hash : course(List.of());
    }
    return hash;
  }
}
