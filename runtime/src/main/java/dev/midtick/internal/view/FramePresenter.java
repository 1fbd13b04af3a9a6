package dev.midtick.internal.view;

import dev.midtick.internal.blend.Pose;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.time.Clock;
import dev.midtick.internal.time.Nanos;
import dev.midtick.internal.type.TypeRegistry;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The drawing half of a loop. It is told what happens to the true state, and makes pictures of it
 * through the view of the mode.
 *
 * @param <T> the root of the state
 */
public final class FramePresenter<T> {
  /** Seconds. An older picture is not worth going on from, and would keep dead objects alive. */
  private static final double STALE = 2;

  private final PoseHistory poses;
  private final Pose onionSkin;
  private final PredictionUndo beforeOnionSkin;
  private final LagSmoother lagSmoother;
  private final RollbackSmoother rollbackSmoother;
  private final boolean smoothsLag;
  private final Map<LoopMode, View<T>> views = new EnumMap<>(LoopMode.class);
  private final Consumer<T> finish = this::finish;

  private View<T> view;
  private @Nullable Consumer<? super T> draw;

  /** Game seconds since the last picture. */
  private double elapsed;

  /** The same, as it was when the picture that is being made began. */
  private double sincePicture;

  /** Creates a presenter. A null {@code correction} stands for the defaults; zero eases nothing. */
  public FramePresenter(
      TypeRegistry types,
      SnapshotTaker taker,
      Clock clock,
      Predictor<T> predictor,
      @Nullable Duration correction) {
    poses = new PoseHistory(types);
    onionSkin = poses.newPose();
    beforeOnionSkin = new PredictionUndo(taker);
    lagSmoother = new LagSmoother(poses);
    Duration fade = correction == null ? LoopMode.USUAL_CORRECTION : correction;
    rollbackSmoother = new RollbackSmoother(poses, Nanos.of(fade) / 1e9);
    smoothsLag = correction == null || !correction.isZero();
    PredictionUndo undo = new PredictionUndo(taker);
    ViewContext<T> context =
        new ViewContext<>(
            clock, undo, new LastPrediction(clock, taker, undo), poses, predictor, correction);
    for (LoopMode mode : LoopMode.values()) {
      views.put(mode, mode.newView(context));
    }
    view = viewOf(LoopMode.VARIABLE);
  }

  /** Notes that game time has passed. */
  public void pass(double seconds) {
    elapsed += seconds;
    if (elapsed > STALE && poses.hasPicture()) {
      forgetPicture();
      view.release();
    }
  }

  /** Call before each real tick. */
  public void beforeTick(T state) {
    poses.beforeTick(state);
  }

  /** Call after the last real tick of a frame. */
  public void afterTicks(T state) {
    poses.afterTicks(state);
  }

  /** Call before a match changes the past, or the input of the tick under way. */
  public void beforeRollback(T state) {
    if (easesRollbacks()) {
      if (elapsed > 0) {
        makeUnseenPicture(state);
      }
      rollbackSmoother.beforeRollback();
    }
    poses.beforeRollback();
  }

  /** Call once the clock is back where it was, and after {@link #afterTicks}. */
  public void afterRollback(T state) {
    if (easesRollbacks()) {
      makeUnseenPicture(state);
      rollbackSmoother.afterRollback();
    }
  }

  /** Keeps an object from being blended across a teleport, real or only predicted. */
  public void snap(Object teleported, boolean predicted) {
    poses.snap(teleported, predicted);
  }

  /** Starts an object's blend from its present values. Only a real tick has a blend to start. */
  public void blendFromHere(Object object, boolean real, boolean predicted) {
    if (real) {
      poses.blendFromHere(object);
    } else {
      poses.jumpedTo(object, predicted);
    }
  }

  /** Draws the picture of {@code mode}, and puts the true state back. */
  public void render(LoopMode mode, T state, Consumer<? super T> draw) {
    View<T> wanted = viewOf(mode);
    boolean switched = wanted != view;
    if (switched) {
      view.forget();
      view.release();
      onionSkin.clear();
      beforeOnionSkin.clear();
      view = wanted;
    }
    sincePicture = elapsed;
    elapsed = 0;
    poses.readLive();
    if (smoothsLag) {
      lagSmoother.plan(view, switched, sincePicture);
    }
    this.draw = draw;
    try {
      makePicture(state, sincePicture, finish);
    } finally {
      // Still set only if the view failed before it had a picture.
      if (this.draw != null) {
        this.draw = null;
        forgetPicture();
      }
    }
  }

  /** Draws the true state with the blended fields of the tick before, and puts it back. */
  public void renderPrevious(LoopMode mode, T state, Consumer<? super T> draw) {
    poses.readLive();
    poses.saveCaches(state);
    try {
      drawOnionSkin(mode, state, draw);
    } finally {
      poses.restoreCaches();
    }
  }

  private void drawOnionSkin(LoopMode mode, T state, Consumer<? super T> draw) {
    // The old pose itself would write to objects and vectors that have left since, and that nothing
    // puts back.
    onionSkin.blend(poses.previous, poses.live, 0);
    if (mode.prediction() != LoopMode.Prediction.SHORT_TICKS) {
      poses.draw(onionSkin, state, draw);
      return;
    }
    beforeOnionSkin.save(state);
    try {
      poses.draw(onionSkin, state, draw);
    } finally {
      beforeOnionSkin.restore();
    }
  }

  /** Forgets all blends and predictions, because the state has been restored or replaced. */
  public void forget() {
    forgetPicture();
    poses.forget();
  }

  /** Lets go of the objects of a state that has been replaced. Follows {@link #forget}. */
  public void release() {
    view.release();
    onionSkin.clear();
    beforeOnionSkin.clear();
    poses.release();
  }

  private void makePicture(T state, double seconds, Consumer<? super T> use) {
    poses.saveCaches(state);
    try {
      view.render(state, seconds, use);
    } finally {
      poses.restoreCaches();
    }
  }

  private boolean easesRollbacks() {
    return rollbackSmoother.isOn() && poses.hasPicture() && view.isSmooth() && !view.isCorrected();
  }

  /** Leaves in {@link PoseHistory#shown} what the view would show at this moment. */
  private void makeUnseenPicture(T state) {
    view.forget();
    poses.readLive();
    makePicture(state, 0, unseen -> {});
  }

  private View<T> viewOf(LoopMode mode) {
    return Objects.requireNonNull(views.get(mode));
  }

  private void forgetPicture() {
    view.forget();
    lagSmoother.cancel();
    rollbackSmoother.cancel();
    poses.forgetPicture();
  }

  private void finish(T state) {
    Consumer<? super T> gameDraw = Objects.requireNonNull(draw);
    boolean easing = lagSmoother.isActive() || rollbackSmoother.isActive();
    try {
      Pose picture = lagSmoother.isActive() ? lagSmoother.apply() : poses.shown;
      if (rollbackSmoother.isActive()) {
        rollbackSmoother.apply(picture, sincePicture);
      }
      draw = null;
      poses.pictureMade();
      gameDraw.accept(state);
    } finally {
      if (easing) {
        poses.shown.write();
      }
    }
  }
}
