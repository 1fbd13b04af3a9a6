package dev.midtick.internal.view;

import dev.midtick.internal.blend.Pose;
import dev.midtick.internal.time.Clock;
import java.util.function.Consumer;

/** {@code LOOK_AHEAD}: from the last tick toward a prediction of the next. */
final class LookAheadView<T> implements View<T> {
  private static final long NONE = -1;

  private final Clock clock;
  private final Truth truth;
  private final Blends blends;
  private final Predictor<T> predictor;

  /** The picture goes from this pose at {@link #fromAlpha} to {@link #target} at alpha 1. */
  private final Pose from;

  private final Pose target;
  private final Pose scratch;
  private double fromAlpha;

  private long shownTick = NONE;
  private double shownAlpha;
  private long inputVersion;
  private int rate;

  LookAheadView(Clock clock, Truth truth, Blends blends, Predictor<T> predictor) {
    this.clock = clock;
    this.truth = truth;
    this.blends = blends;
    this.predictor = predictor;
    from = blends.newPose();
    target = blends.newPose();
    scratch = blends.newPose();
  }

  @Override
  public void render(T state, double elapsed, Consumer<? super T> draw) {
    if (truth.saveAndCompare(state)
        || shownTick != clock.ticks()
        || inputVersion != predictor.inputVersion()
        || rate != clock.rate()) {
      predict(state);
      startBlend();
    }
    shownTick = clock.ticks();
    shownAlpha = clock.alpha();
    blends.shown.blend(from, target, (float) ((shownAlpha - fromAlpha) / (1 - fromAlpha)));
    blends.draw(blends.shown, state, draw);
  }

  @Override
  public void forget() {
    shownTick = NONE;
  }

  @Override
  public void release() {
    truth.clear();
    from.clear();
    target.clear();
    scratch.clear();
  }

  private void predict(T state) {
    inputVersion = predictor.inputVersion();
    rate = clock.rate();
    blends.trackSpawns(state);
    try {
      predictor.predictWholeTick(state);
      target.read();
    } finally {
      truth.restore();
    }
    // The other fields are the last tick's, so what is about to teleport waits for the real tick.
    blends.foreseen.addJumps(blends.live, target);
    target.take(blends.live, blends.foreseen);
  }

  private void startBlend() {
    if (shownTick != clock.ticks()) {
      fromAlpha = 0;
      from.set(blends.live);
      return;
    }
    // Go on from the last picture. What it lacks, and what has snapped since, joins the new path.
    fromAlpha = shownAlpha;
    scratch.blend(blends.live, target, (float) fromAlpha);
    from.blend(blends.shown, scratch, 0);
    blends.cutJumps(from, scratch);
    target.take(from, blends.foreseen);
  }
}
