package dev.midtick.internal.view;

import dev.midtick.internal.snapshot.DetachedObjects;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.time.Clock;
import java.util.function.Consumer;

/** {@code ACCUMULATED_RENDER_TICK}: a prediction that goes on from picture to picture. */
final class AccumulatedView<T> implements View<T> {
  private final Clock clock;
  private final SnapshotTaker taker;
  private final PredictionUndo undo;
  private final Predictor<T> predictor;
  private final Correction<T> correction;
  private final SavedState prediction = new SavedState();
  private final DetachedObjects detached = new DetachedObjects();

  private long tick;
  private long inputVersion;

  /** How far into the tick the prediction is; 0 if there is none. */
  private long phase;

  AccumulatedView(
      Clock clock,
      SnapshotTaker taker,
      PredictionUndo undo,
      Predictor<T> predictor,
      Correction<T> correction) {
    this.clock = clock;
    this.taker = taker;
    this.undo = undo;
    this.predictor = predictor;
    this.correction = correction;
  }

  @Override
  public void render(T state, double elapsed, Consumer<? super T> draw) {
    boolean changed = undo.saveAndCompare(state);
    try {
      correction.carryOn(state, elapsed);
      predict(state, changed || tick != clock.ticks() ? 0 : phase);
      correction.apply(state, elapsed);
      draw.accept(state);
    } finally {
      correction.undo();
      undo.restore();
      detached.restore();
    }
  }

  @Override
  public void forget() {
    phase = 0;
    correction.forget();
  }

  @Override
  public void release() {
    prediction.clear();
    detached.clear();
    undo.clear();
    correction.release();
  }

  private void predict(T state, long from) {
    long ahead = clock.phase() - from;
    // Input that came without any time has no tick of its own to be seen in.
    if (from == 0 || (ahead == 0 && inputVersion != predictor.inputVersion())) {
      predictor.predictLeftover(state);
    } else {
      undo.saveDetached(prediction, detached);
      prediction.restore();
      if (ahead > 0) {
        predictor.predictSincePicture(state, clock.seconds(ahead));
      }
    }
    taker.capture(state, prediction);
    tick = clock.ticks();
    phase = clock.phase();
    inputVersion = predictor.inputVersion();
  }
}
