package dev.midtick.internal.view;

/** {@code RENDER_TICK}: the last tick, ticked once more by the leftover time. */
final class RenderTickView<T> extends PredictedView<T> {
  RenderTickView(
      PredictionUndo undo, LastPrediction last, Predictor<T> predictor, Correction<T> correction) {
    super(undo, last, predictor, correction);
  }

  @Override
  boolean save(T state) {
    undo.save(state);
    return true;
  }

  @Override
  void predict(T state, double elapsed, boolean changed) {
    correction.carryOn(state, elapsed, changed);
    last.leave();
    predictor.predictLeftover(state);
    if (correction.isOn()) {
      last.save(state);
    }
  }
}
