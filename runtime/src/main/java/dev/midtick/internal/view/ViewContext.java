package dev.midtick.internal.view;

import dev.midtick.internal.time.Clock;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the views of one loop work with. A null {@code correction} stands for each mode's default.
 */
record ViewContext<T>(
    Clock clock,
    PredictionUndo undo,
    LastPrediction last,
    PoseHistory poses,
    Predictor<T> predictor,
    @Nullable Duration correction) {
  Correction<T> correctionOr(Duration fallback) {
    Duration time = correction == null ? fallback : correction;
    return new Correction<>(time.getSeconds() + time.getNano() / 1e9, last, poses, predictor);
  }
}
