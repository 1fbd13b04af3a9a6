package dev.midtick.internal.view;

import dev.midtick.Mode;
import dev.midtick.internal.snapshot.Camera;
import dev.midtick.internal.time.Clock;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Makes the view of each mode. A null {@code correction} stands for each mode's default. */
record Views<T>(
    Clock clock,
    Camera camera,
    Truth truth,
    Blends blends,
    Predictor<T> predictor,
    @Nullable Duration correction) {
  private static final Duration ACCUMULATED_CORRECTION = Duration.ofMillis(50);

  View<T> of(Mode mode) {
    return switch (mode) {
      case VARIABLE, FIXED -> new LastTickView<>(clock, blends, mode == Mode.VARIABLE);
      case INTERPOLATE -> new InterpolatedView<>(clock, blends);
      case RENDER_TICK -> new RenderTickView<>(truth, predictor, correctionOr(Duration.ZERO));
      case ACCUMULATED_RENDER_TICK ->
          new AccumulatedView<>(
              clock, camera, truth, predictor, correctionOr(ACCUMULATED_CORRECTION));
      case LOOK_AHEAD -> new LookAheadView<>(clock, truth, blends, predictor);
    };
  }

  private Correction<T> correctionOr(Duration fallback) {
    Duration time = correction == null ? fallback : correction;
    return new Correction<>(
        time.getSeconds() + time.getNano() / 1e9, camera, truth, blends, predictor);
  }
}
