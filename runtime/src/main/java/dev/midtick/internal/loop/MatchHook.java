package dev.midtick.internal.loop;

import dev.midtick.internal.compare.FieldDifference;
import java.util.List;

/** The network's side of a match, as its {@link Rollback} sees it. Units are the clock's. */
public interface MatchHook {
  /** Takes in what has arrived, and corrects the past. {@code nanos} is the frame's real length. */
  void beforeFrame(long nanos);

  /** Returns how far the game is to move in a frame of {@code units}. */
  long pace(long units);

  /** Lets game time pass within a tick. */
  void pass(long units);

  /** Lets the last {@code units} of a tick pass, and returns whether that tick may run. */
  boolean completeTick(long units);

  /** Puts the input of the clock's next tick, known or guessed, into the players' real frames. */
  void fillInput();

  /** Follows the first run of a tick. */
  void afterTick();

  /** Sends what the frame has brought. */
  void afterFrame();

  /** Does for a match what {@link ReplayHook#beforePrediction} does for a replay. */
  void beforePrediction(double seconds, long end);

  /** Returns a number that changes when the input of a prediction does. */
  long inputVersion();

  /** Notes that the picture has caught up with the input. */
  void markShown();

  /** Hears of a change to the state from outside a tick, which has been undone. */
  void writtenFromOutside(List<FieldDifference> differences);

  /** Ends the match, since a tick, a snapshot or the transport has thrown. */
  void fail(Throwable cause);
}
