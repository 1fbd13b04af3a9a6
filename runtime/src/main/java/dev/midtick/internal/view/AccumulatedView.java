package dev.midtick.internal.view;

import dev.midtick.internal.time.Clock;

/** {@code ACCUMULATED_RENDER_TICK}: a prediction that goes on from picture to picture. */
final class AccumulatedView<T> extends PredictedView<T> {
  /** Seconds. Differences below this are rounding. */
  private static final double SAME_TIME = 1e-9;

  private final Clock clock;

  private long tick;
  private long inputVersion;

  /** How far into the tick the prediction is; 0 if there is none. */
  private long phase;

  AccumulatedView(
      Clock clock,
      PredictionUndo undo,
      LastPrediction last,
      Predictor<T> predictor,
      Correction<T> correction) {
    super(undo, last, predictor, correction);
    this.clock = clock;
  }

  @Override
  boolean save(T state) {
    if (tick == clock.ticks() && !predictor.hasDroppedInput()) {
      return undo.saveAndCompare(state);
    }
    undo.save(state);
    return true;
  }

  @Override
  void predict(T state, double elapsed, boolean changed) {
    if (!changed && goesOnBy(elapsed)) {
      correction.carryOnWithPrediction(state, elapsed);
    } else {
      correction.carryOn(state, elapsed, changed);
    }
    predictFrom(state, changed ? 0 : phase);
  }

  @Override
  public void forget() {
    phase = 0;
    super.forget();
  }

  private boolean goesOnBy(double elapsed) {
    long ahead = clock.phase() - phase;
    return phase > 0 && ahead > 0 && Math.abs(clock.seconds(ahead) - elapsed) < SAME_TIME;
  }

  private void predictFrom(T state, long from) {
    long ahead = clock.phase() - from;
    // Input that came without any time has no tick of its own to be seen in.
    if (from == 0 || (ahead == 0 && inputVersion != predictor.inputVersion())) {
      last.leave();
      predictor.predictLeftover(state);
    } else {
      last.enter();
      if (ahead > 0) {
        predictor.continuePrediction(state, clock.seconds(ahead));
      }
    }
    last.save(state);
    tick = clock.ticks();
    phase = clock.phase();
    inputVersion = predictor.inputVersion();
  }
}
