package dev.midtick.internal.view;

import dev.midtick.internal.blend.Pose;
import dev.midtick.internal.time.Clock;
import java.util.function.Consumer;

/** {@code LOOK_AHEAD}: from the last tick toward a prediction of the next. */
final class LookAheadView<T> implements View<T> {
  private static final long NONE = -1;

  private final Clock clock;
  private final PredictionUndo undo;
  private final PoseHistory poses;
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

  LookAheadView(Clock clock, PredictionUndo undo, PoseHistory poses, Predictor<T> predictor) {
    this.clock = clock;
    this.undo = undo;
    this.poses = poses;
    this.predictor = predictor;
    from = poses.newPose();
    target = poses.newPose();
    scratch = poses.newPose();
  }

  @Override
  public void render(T state, double elapsed, Consumer<? super T> draw) {
    if (undo.saveAndCompare(state)
        || shownTick != clock.ticks()
        || inputVersion != predictor.inputVersion()
        || rate != clock.rate()) {
      predict(state);
      startBlend();
    }
    shownTick = clock.ticks();
    shownAlpha = clock.alpha();
    poses.shown.blend(from, target, (float) ((shownAlpha - fromAlpha) / (1 - fromAlpha)));
    poses.draw(poses.shown, state, draw);
  }

  @Override
  public void forget() {
    shownTick = NONE;
  }

  @Override
  public void release() {
    undo.clear();
    from.clear();
    target.clear();
    scratch.clear();
  }

  private void predict(T state) {
    inputVersion = predictor.inputVersion();
    rate = clock.rate();
    poses.trackSpawns(state);
    try {
      predictor.predictWholeTick(state);
      target.read();
    } finally {
      undo.restore();
    }
    // The other fields are the last tick's, so what is about to teleport waits for the real tick.
    poses.foreseen.addJumps(poses.live, target);
    target.take(poses.live, poses.foreseen);
  }

  private void startBlend() {
    if (shownTick != clock.ticks()) {
      fromAlpha = 0;
      from.set(poses.live);
      return;
    }
    // Go on from the last picture. What it lacks, and what has snapped since, joins the new path.
    fromAlpha = shownAlpha;
    scratch.blend(poses.live, target, (float) fromAlpha);
    from.blend(poses.shown, scratch, 0);
    poses.cutJumps(from, scratch);
    target.take(from, poses.foreseen);
  }
}
