package dev.midtick.internal.view;

import java.util.function.Consumer;

/** {@code RENDER_TICK}: the last tick, ticked once more by the leftover time. */
final class RenderTickView<T> implements View<T> {
  private final PredictionUndo undo;
  private final Predictor<T> predictor;
  private final Correction<T> correction;

  RenderTickView(PredictionUndo undo, Predictor<T> predictor, Correction<T> correction) {
    this.undo = undo;
    this.predictor = predictor;
    this.correction = correction;
  }

  @Override
  public void render(T state, double elapsed, Consumer<? super T> draw) {
    undo.save(state);
    try {
      correction.carryOn(state, elapsed);
      predictor.predictLeftover(state);
      correction.apply(state, elapsed);
      draw.accept(state);
    } finally {
      correction.undo();
      undo.restore();
    }
  }

  @Override
  public void forget() {
    correction.forget();
  }

  @Override
  public void release() {
    undo.clear();
    correction.release();
  }
}
