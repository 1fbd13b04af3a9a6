package dev.midtick.internal.view;

import java.time.Duration;

/** What each of the public modes means to the loop, and the view that draws it. */
public enum LoopMode {
  /** One tick a frame. */
  VARIABLE(Prediction.NONE),
  /** The last tick as it is. */
  FIXED(Prediction.NONE),
  /** A blend of the last two ticks. */
  INTERPOLATE(Prediction.NONE),
  /** The last tick, ticked once more. */
  RENDER_TICK(Prediction.SHORT_TICKS),
  /** A prediction that goes on from frame to frame. */
  ACCUMULATED_RENDER_TICK(Prediction.SHORT_TICKS),
  /** A blend toward the next tick. */
  LOOK_AHEAD(Prediction.WHOLE_TICKS);

  /** Which ticks a mode runs for the picture alone. */
  public enum Prediction {
    /** None, so the mode needs no snapshots. */
    NONE,
    /** Parts of a tick. Draw code runs on their result, and its writes are undone with them. */
    SHORT_TICKS,
    /** Whole ticks. Draw code runs on the true state. */
    WHOLE_TICKS
  }

  /** The time constant of a correction that is on unless the game says otherwise. */
  static final Duration USUAL_CORRECTION = Duration.ofMillis(50);

  private final Prediction prediction;

  LoopMode(Prediction prediction) {
    this.prediction = prediction;
  }

  /** Returns which ticks the mode predicts. */
  public Prediction prediction() {
    return prediction;
  }

  <T> View<T> newView(ViewContext<T> loop) {
    return switch (this) {
      case VARIABLE, FIXED -> new LastTickView<>(loop.clock(), loop.poses(), this == VARIABLE);
      case INTERPOLATE -> new InterpolatedView<>(loop.clock(), loop.poses());
      case RENDER_TICK ->
          new RenderTickView<>(
              loop.undo(), loop.last(), loop.predictor(), loop.correctionOr(Duration.ZERO));
      case ACCUMULATED_RENDER_TICK ->
          new AccumulatedView<>(
              loop.clock(),
              loop.undo(),
              loop.last(),
              loop.predictor(),
              loop.correctionOr(USUAL_CORRECTION));
      case LOOK_AHEAD ->
          new LookAheadView<>(loop.clock(), loop.undo(), loop.poses(), loop.predictor());
    };
  }
}
