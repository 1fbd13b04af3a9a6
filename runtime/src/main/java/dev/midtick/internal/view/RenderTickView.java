package dev.midtick.internal.view;

import java.util.function.Consumer;

/** {@code RENDER_TICK}: the last tick, ticked once more by the leftover time. */
final class RenderTickView<T> implements View<T> {
  private final PredictionUndo undo;
  private final LastPrediction last;
  private final Predictor<T> predictor;
  private final Correction<T> correction;

  RenderTickView(
      PredictionUndo undo, LastPrediction last, Predictor<T> predictor, Correction<T> correction) {
    this.undo = undo;
    this.last = last;
    this.predictor = predictor;
    this.correction = correction;
  }

  @Override
  public void render(T state, double elapsed, Consumer<? super T> draw) {
    undo.save(state);
    try {
      correction.carryOn(state, elapsed, /* changed= */ true);
      last.leave();
      predictor.predictLeftover(state);
      if (correction.isOn()) {
        last.save(state);
      }
      correction.apply(elapsed);
      draw.accept(state);
    } finally {
      correction.undo();
      last.restoreTrueState();
    }
  }

  @Override
  public void forget() {
    correction.forget();
  }

  @Override
  public void release() {
    undo.clear();
    last.clear();
    correction.release();
  }
}
