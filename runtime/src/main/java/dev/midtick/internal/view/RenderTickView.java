package dev.midtick.internal.view;

import java.util.function.Consumer;

/** {@code RENDER_TICK}: the last tick, ticked once more by the leftover time. */
final class RenderTickView<T> implements View<T> {
  private final Truth truth;
  private final Predictor<T> predictor;
  private final Correction<T> correction;

  RenderTickView(Truth truth, Predictor<T> predictor, Correction<T> correction) {
    this.truth = truth;
    this.predictor = predictor;
    this.correction = correction;
  }

  @Override
  public void render(T state, double elapsed, Consumer<? super T> draw) {
    truth.save(state);
    try {
      correction.carryOn(state, elapsed);
      predictor.predictLeftover(state);
      correction.apply(state, elapsed);
      draw.accept(state);
    } finally {
      correction.undo();
      truth.restore();
    }
  }

  @Override
  public void forget() {
    correction.forget();
  }

  @Override
  public void release() {
    truth.clear();
    correction.release();
  }
}
