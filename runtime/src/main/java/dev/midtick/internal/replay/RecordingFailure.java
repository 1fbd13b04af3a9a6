package dev.midtick.internal.replay;

import dev.midtick.internal.platform.Log;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps what stopped a recording for the game to ask about, instead of throwing it at a frame. */
final class RecordingFailure {
  private final String target;
  private @Nullable RuntimeException failure;
  private boolean thrown;

  RecordingFailure(String target) {
    this.target = target;
  }

  synchronized void note(Exception cause) {
    if (failure == null) {
      String message =
          "The recording to " + target + " stopped early and is incomplete: " + cause.getMessage();
      failure =
          cause instanceof IOException io
              ? new UncheckedIOException(message, io)
              : new IllegalStateException(message, cause);
      // For the games that neither ask nor close.
      Log.warn(message);
    }
  }

  synchronized Optional<RuntimeException> failure() {
    return Optional.ofNullable(failure);
  }

  /** Throws the failure, if there is one and it has not been thrown yet. */
  synchronized void throwOnce() {
    if (failure != null && !thrown) {
      thrown = true;
      throw failure;
    }
  }
}
