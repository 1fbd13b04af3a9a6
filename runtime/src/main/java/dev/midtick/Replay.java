package dev.midtick;

import static java.util.Objects.requireNonNull;

import dev.midtick.internal.replay.Timeline;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * A recorded game, for {@link GameLoop#play} and {@link GameLoop#verify}. It is immutable, so any
 * number of loops and threads may share it.
 *
 * <p>Its ticks are counted from 0 at the start of the recording. That is their {@link
 * Tick#number()} too, unless the recording began in mid-game.
 */
public final class Replay {
  private final Timeline timeline;

  private Replay(Timeline timeline) {
    this.timeline = timeline;
  }

  /**
   * Reads a file, which may come from anyone. One that is cut off, or still being written, gives
   * its first ticks and is {@linkplain #isIncomplete incomplete}.
   *
   * @throws IOException if the file cannot be read, is no replay, is damaged or is past the limits
   *     of the format. The message is one line that names the file and the cause.
   */
  public static Replay read(Path file) throws IOException {
    return new Replay(Timeline.read(requireNonNull(file, "file")));
  }

  /** Does the same for a stream, which it reads to its end and leaves open. */
  public static Replay read(InputStream in) throws IOException {
    return new Replay(Timeline.read(requireNonNull(in, "in")));
  }

  /** Returns whether it carries the state that {@link GameLoop#play(Replay, SaveFormat)} loads. */
  public boolean hasStartState() {
    return timeline.hasStartState();
  }

  /**
   * Returns the text given to {@link GameLoop#record}, which is empty for a clip. Check it as you
   * would any outside input.
   */
  public String settings() {
    return timeline.settings();
  }

  /** Returns the number of ticks, without those that a rewind undid. */
  public long tickCount() {
    return timeline.tickCount();
  }

  /** Returns whether the file lacks its end, as after a crash. The ticks that it has are true. */
  public boolean isIncomplete() {
    return !timeline.isComplete();
  }

  Timeline timeline() {
    return timeline;
  }

  @Override
  public String toString() {
    return (isIncomplete() ? "incomplete replay of " : "replay of ") + tickCount() + " ticks";
  }
}
