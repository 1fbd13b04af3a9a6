package dev.midtick.internal.doctor;

import dev.midtick.internal.loop.DryRun;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.type.TypeRegistry;

/** The game under examination, with snapshots of the doctor's own. The loop's are left alone. */
final class ExaminedGame {
  final DryRun<?> game;
  final MotionReader reader;
  private final SnapshotTaker taker;
  private final SavedState scratch = new SavedState();

  ExaminedGame(TypeRegistry types, DryRun<?> game) {
    this.game = game;
    reader = new MotionReader(types);
    taker = new SnapshotTaker(types);
  }

  /** Saves the state into {@code state}, and returns that. */
  SavedState capture(SavedState state) {
    taker.capture(game.state(), state);
    return state;
  }

  Reading read() {
    return reader.read(capture(scratch));
  }
}
