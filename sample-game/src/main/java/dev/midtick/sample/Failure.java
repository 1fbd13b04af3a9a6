package dev.midtick.sample;

import dev.midtick.sample.play.Saves;
import java.io.IOException;

/** Something that the user can put right. Its message is all that they see. */
final class Failure extends Exception {
  private static final long serialVersionUID = 1;

  Failure(String message) {
    super(message);
  }

  /** Says what could not be done, such as "Cannot write a.png", and why. */
  Failure(String what, IOException cause) {
    super(what + ": " + Saves.reason(cause), cause);
  }
}
