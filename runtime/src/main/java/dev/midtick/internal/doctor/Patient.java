package dev.midtick.internal.doctor;

import dev.midtick.internal.Schema;
import dev.midtick.internal.loop.Rehearsal;
import dev.midtick.internal.snapshot.Camera;
import dev.midtick.internal.snapshot.Image;

/** The game under examination, with the doctor's own instruments. The loop's are left alone. */
final class Patient {
  final Rehearsal<?> game;
  final Reader reader;
  private final Camera camera;

  Patient(Schema schema, Rehearsal<?> game) {
    this.game = game;
    reader = new Reader(schema);
    camera = new Camera(schema);
  }

  /** Saves the state into {@code image}, and returns that. */
  Image capture(Image image) {
    camera.capture(game.state(), image);
    return image;
  }

  Reading read() {
    return reader.read(game.state());
  }
}
