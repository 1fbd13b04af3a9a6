package dev.midtick.internal.loop;

import dev.midtick.internal.time.Clock;
import dev.midtick.internal.type.TypeRegistry;
import dev.midtick.internal.view.LoopMode;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks of a loop's arguments. Each returns its argument, or throws and names it. */
public final class Checks {
  private Checks() {}

  /** Checks a tick rate. */
  public static int tickRate(int tickRate) {
    return within("tickRate", tickRate, 1, Clock.MAX_RATE);
  }

  /** Checks that a number is in a range, both ends included. */
  public static int within(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw bad(name, "from " + least + " to " + most, value);
    }
    return value;
  }

  /** Checks that a number is finite and not negative. */
  public static double notNegative(String name, double value) {
    if (!(value >= 0) || Double.isInfinite(value)) {
      throw bad(name, "finite and 0 or more", value);
    }
    return value;
  }

  /** Checks that a number is at least {@code least}. */
  public static long atLeast(long least, String name, long value) {
    if (value < least) {
      throw bad(name, least + " or more", value);
    }
    return value;
  }

  /** Checks that a duration is 0 or more. */
  public static Duration notNegative(String name, Duration value) {
    if (Objects.requireNonNull(value, name).isNegative()) {
      throw bad(name, "0 or more", value);
    }
    return value;
  }

  /** Checks that a duration is above 0. */
  public static Duration positive(String name, Duration value) {
    if (Objects.requireNonNull(value, name).isNegative() || value.isZero()) {
      throw bad(name, "above 0", value);
    }
    return value;
  }

  /** Returns why a tick of this state cannot be undone, with the fix, or null if it can. */
  public static @Nullable String whyNoUndo(TypeRegistry types) {
    return types.hasState()
        ? types.unpredictable()
        : "The state is marked @GameState(interpolateOnly = true), so it cannot be saved."
            + " Remove interpolateOnly to generate snapshots.";
  }

  /** Returns whether a loop over this state can run in {@code mode}. */
  public static boolean supports(TypeRegistry types, LoopMode mode) {
    return mode.prediction() == LoopMode.Prediction.NONE || whyNoUndo(types) == null;
  }

  /** Checks that a loop over this state can run in {@code mode}. */
  public static LoopMode mode(TypeRegistry types, LoopMode mode) {
    if (!supports(types, mode)) {
      throw new IllegalArgumentException(
          "mode "
              + mode
              + " has to undo predicted ticks; INTERPOLATE does not. "
              + whyNoUndo(types));
    }
    return mode;
  }

  /** Checks that a loop over this state can keep this many ticks of history. */
  public static int history(TypeRegistry types, int ticks) {
    if (atLeast(0, "history", ticks) > 0 && whyNoUndo(types) != null) {
      throw new IllegalArgumentException("history has to undo ticks. " + whyNoUndo(types));
    }
    return ticks;
  }

  /** Checks that a loop can start to record, play or verify. */
  public static void readyForReplay(String call, TypeRegistry types, Engine<?> engine) {
    engine.requireIdle(call);
    if (!types.hasState()) {
      throw new IllegalStateException(call + "() needs checksums. " + whyNoUndo(types));
    }
    if (engine.mode() == LoopMode.VARIABLE) {
      throw new IllegalStateException(
          call + "() needs fixed ticks, which VARIABLE lacks. Choose any other mode first.");
    }
    if (engine.replaySlot().isRecording()) {
      throw new IllegalStateException(
          call + "() was called while the loop is recording. Close the Recording first.");
    }
  }

  /** Checks that a loop can start a match. */
  public static void readyForMatch(String call, Engine<?> engine) {
    engine.requireIdle(call);
    String fault = whyNoMatch(engine);
    if (fault != null) {
      throw new IllegalStateException(call + "() cannot start: " + fault);
    }
  }

  private static @Nullable String whyNoMatch(Engine<?> engine) {
    String noUndo = whyNoUndo(engine.taker().types());
    if (noUndo != null) {
      return "a match has to undo ticks. " + noUndo;
    } else if (engine.match() != null) {
      return "the loop is in a match already. Close that Match first.";
    } else if (engine.mode() == LoopMode.VARIABLE) {
      return "a match needs fixed ticks, which VARIABLE lacks. Choose any other mode first.";
    } else if (engine.replaySlot().isPlaying()) {
      return "the loop plays a replay. Close the Playback first.";
    } else if (engine.replaySlot().isRecording()) {
      return "the loop is recording. Close the Recording, and start another once in the match.";
    } else if (engine.isPaused()) {
      return "the loop is paused. Call resume() first.";
    } else if (engine.clock().scale().value() != 1) {
      return "a match runs at time scale 1. Call setTimeScale(1) first.";
    }
    return null;
  }

  private static IllegalArgumentException bad(String name, String wanted, Object value) {
    return new IllegalArgumentException(name + " must be " + wanted + ", but is " + value);
  }
}
