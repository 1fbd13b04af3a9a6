package dev.midtick.internal.view;

import dev.midtick.internal.time.Clock;
import java.util.function.Consumer;

/** {@code ACCUMULATED_RENDER_TICK}: a prediction that goes on from picture to picture. */
final class AccumulatedView<T> implements View<T> {
  /** Seconds. Differences below this are rounding. */
  private static final double SAME_TIME = 1e-9;

  private final Clock clock;
  private final PredictionUndo undo;
  private final Predictor<T> predictor;
  private final Correction<T> correction;
  private final LastPrediction last;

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
    this.clock = clock;
    this.last = last;
    this.undo = undo;
    this.predictor = predictor;
    this.correction = correction;
  }

  @Override
  public void render(T state, double elapsed, Consumer<? super T> draw) {
    boolean changed = tick != clock.ticks() || predictor.hasDroppedInput();
    if (changed) {
      undo.save(state);
    } else {
      changed = undo.saveAndCompare(state);
    }
    try {
      if (!changed && goesOnBy(elapsed)) {
        correction.carryOnWithPrediction(state, elapsed);
      } else {
        correction.carryOn(state, elapsed, changed);
      }
      predict(state, changed ? 0 : phase);
      correction.apply(elapsed);
      draw.accept(state);
    } finally {
      correction.undo();
      last.restoreTrueState();
    }
  }

  @Override
  public void forget() {
    phase = 0;
    correction.forget();
  }

  @Override
  public void release() {
    last.clear();
    undo.clear();
    correction.release();
  }

  private boolean goesOnBy(double elapsed) {
    long ahead = clock.phase() - phase;
    return phase > 0 && ahead > 0 && Math.abs(clock.seconds(ahead) - elapsed) < SAME_TIME;
  }

  private void predict(T state, long from) {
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
