package dev.midtick;

import dev.midtick.internal.replay.Recorder;
import java.io.UncheckedIOException;
import java.util.Optional;

/**
 * A replay that a loop is writing to a file or a stream. Any thread may call these methods.
 *
 * <p>A failed write ends the recording and not the game: no frame throws. It is logged as a
 * warning, {@link #failure} returns it from then on, and {@link #close} throws it.
 */
public final class Recording implements AutoCloseable {
  private final Recorder recorder;

  Recording(Recorder recorder) {
    this.recorder = recorder;
  }

  /** Returns why the recording stopped early, if it did. The file then holds the ticks before. */
  public Optional<RuntimeException> failure() {
    return recorder.failure();
  }

  /**
   * Completes the file, unless that has happened. Called from a real tick, it does so when that
   * tick returns; from a predicted one it does nothing.
   *
   * @throws UncheckedIOException once, if a write failed or the file reached a limit of the format
   * @throws IllegalStateException once, if the state could not be saved for a checksum
   */
  @Override
  public void close() {
    recorder.close();
  }
}
