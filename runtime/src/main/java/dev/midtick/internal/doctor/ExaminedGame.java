package dev.midtick.internal.doctor;

import dev.midtick.internal.loop.DryRun;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.type.TypeRegistry;

/** The game under examination, with the doctor's own instruments. The loop's are left alone. */
final class ExaminedGame {
  final DryRun<?> game;
  final Reader reader;
  private final SnapshotTaker taker;

  ExaminedGame(TypeRegistry types, DryRun<?> game) {
    this.game = game;
    reader = new Reader(types);
    taker = new SnapshotTaker(types);
  }

  /** Saves the state into {@code image}, and returns that. */
  SavedState capture(SavedState image) {
    taker.capture(game.state(), image);
    return image;
  }

  Reading read() {
    return reader.read(game.state());
  }
}
