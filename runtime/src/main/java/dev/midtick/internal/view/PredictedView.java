package dev.midtick.internal.view;

import java.util.function.Consumer;

/** A view that draws a corrected prediction of the leftover time, and then undoes it. */
abstract class PredictedView<T> implements View<T> {
  final PredictionUndo undo;
  final LastPrediction last;
  final Predictor<T> predictor;
  final Correction<T> correction;

  PredictedView(
      PredictionUndo undo, LastPrediction last, Predictor<T> predictor, Correction<T> correction) {
    this.undo = undo;
    this.last = last;
    this.predictor = predictor;
    this.correction = correction;
  }

  /** Saves the true state, and returns false only if it is as it was for the last picture. */
  abstract boolean save(T state);

  /** Carries the correction on, and puts this picture's prediction into {@code state}. */
  abstract void predict(T state, double elapsed, boolean changed);

  @Override
  public final void render(T state, double elapsed, Consumer<? super T> draw) {
    boolean changed = save(state);
    try {
      predict(state, elapsed, changed);
      correction.apply(elapsed);
      draw.accept(state);
    } finally {
      correction.undo();
      last.restoreTrueState();
    }
  }

  @Override
  public final boolean isCorrected() {
    return correction.isOn();
  }

  @Override
  public void forget() {
    correction.forget();
  }

  @Override
  public final void release() {
    last.clear();
    undo.clear();
    correction.release();
  }
}
