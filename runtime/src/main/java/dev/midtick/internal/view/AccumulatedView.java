package dev.midtick.internal.view;

import dev.midtick.internal.snapshot.Camera;
import dev.midtick.internal.snapshot.Image;
import dev.midtick.internal.snapshot.Strays;
import dev.midtick.internal.time.Clock;
import java.util.function.Consumer;

/** {@code ACCUMULATED_RENDER_TICK}: a prediction that goes on from picture to picture. */
final class AccumulatedView<T> implements View<T> {
  private final Clock clock;
  private final Camera camera;
  private final Truth truth;
  private final Predictor<T> predictor;
  private final Correction<T> correction;
  private final Image prediction = new Image();
  private final Strays strays = new Strays();

  private long tick;
  private long inputVersion;

  /** How far into the tick the prediction is; 0 if there is none. */
  private long phase;

  AccumulatedView(
      Clock clock, Camera camera, Truth truth, Predictor<T> predictor, Correction<T> correction) {
    this.clock = clock;
    this.camera = camera;
    this.truth = truth;
    this.predictor = predictor;
    this.correction = correction;
  }

  @Override
  public void render(T state, double elapsed, Consumer<? super T> draw) {
    boolean changed = truth.saveAndCompare(state);
    try {
      correction.carryOn(state, elapsed);
      predict(state, changed || tick != clock.ticks() ? 0 : phase);
      correction.apply(state, elapsed);
      draw.accept(state);
    } finally {
      correction.undo();
      truth.restore();
      strays.restore();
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
    strays.clear();
    truth.clear();
    correction.release();
  }

  private void predict(T state, long from) {
    long ahead = clock.phase() - from;
    // Input that came without any time has no tick of its own to be seen in.
    if (from == 0 || (ahead == 0 && inputVersion != predictor.inputVersion())) {
      predictor.predictLeftover(state);
    } else {
      truth.saveStrays(prediction, strays);
      prediction.restore();
      if (ahead > 0) {
        predictor.predictSincePicture(state, clock.seconds(ahead));
      }
    }
    camera.capture(state, prediction);
    tick = clock.ticks();
    phase = clock.phase();
    inputVersion = predictor.inputVersion();
  }
}
