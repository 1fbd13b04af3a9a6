package dev.midtick.internal.view;

import dev.midtick.Mode;
import dev.midtick.internal.Schema;
import dev.midtick.internal.blend.Pose;
import dev.midtick.internal.snapshot.Camera;
import dev.midtick.internal.time.Clock;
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
public final class Stage<T> {
  /** Seconds. An older picture is not worth going on from, and would keep dead objects alive. */
  private static final double STALE = 2;

  private final Blends blends;
  private final Pose onionSkin;
  private final Truth beforeOnionSkin;
  private final Handover handover;
  private final boolean handsOver;
  private final Map<Mode, View<T>> views = new EnumMap<>(Mode.class);
  private final Consumer<T> finish = this::finish;

  private View<T> view;
  private @Nullable Consumer<? super T> draw;

  /** Game seconds since the last picture. */
  private double elapsed;

  /** Creates a stage. A null {@code correction} stands for the defaults; zero eases nothing. */
  public Stage(
      Schema schema,
      Camera camera,
      Clock clock,
      Predictor<T> predictor,
      @Nullable Duration correction) {
    blends = new Blends(schema);
    onionSkin = blends.newPose();
    beforeOnionSkin = new Truth(camera);
    handover = new Handover(blends);
    handsOver = correction == null || !correction.isZero();
    Views<T> factory = new Views<>(clock, camera, new Truth(camera), blends, predictor, correction);
    for (Mode mode : Mode.values()) {
      views.put(mode, factory.of(mode));
    }
    view = viewOf(Mode.VARIABLE);
  }

  /** Notes that game time has passed. */
  public void pass(double seconds) {
    elapsed += seconds;
    if (elapsed > STALE && blends.hasPicture()) {
      forgetPicture();
      view.release();
    }
  }

  /** Call before each real tick. */
  public void beforeTick(T state) {
    blends.beforeTick(state);
  }

  /** Call after the last real tick of a frame. */
  public void afterTicks() {
    blends.afterTicks();
  }

  /** Keeps an object from being blended across a teleport, real or only predicted. */
  public void snap(Object teleported, boolean predicted) {
    if (predicted) {
      blends.foreseen.addObject(teleported);
    } else {
      blends.snap(teleported);
    }
  }

  /** Draws the picture of {@code mode}, and puts the true state back. */
  public void render(Mode mode, T state, Consumer<? super T> draw) {
    View<T> wanted = viewOf(mode);
    boolean switched = wanted != view;
    if (switched) {
      view.forget();
      view.release();
      onionSkin.clear();
      beforeOnionSkin.clear();
      view = wanted;
    }
    double sincePicture = elapsed;
    elapsed = 0;
    blends.readLive();
    if (handsOver) {
      handover.plan(view, switched, sincePicture);
    }
    this.draw = draw;
    try {
      view.render(state, sincePicture, finish);
    } finally {
      // Still set only if the view failed before it had a picture.
      if (this.draw != null) {
        this.draw = null;
        forgetPicture();
      }
    }
  }

  /** Draws the true state with the blended fields of the tick before, and puts it back. */
  public void renderPrevious(Mode mode, T state, Consumer<? super T> draw) {
    blends.readLive();
    // The old pose itself would write to objects and vectors that have left since, and that nothing
    // puts back.
    onionSkin.blend(blends.previous, blends.live, 0);
    if (mode != Mode.RENDER_TICK && mode != Mode.ACCUMULATED_RENDER_TICK) {
      blends.draw(onionSkin, state, draw);
      return;
    }
    beforeOnionSkin.save(state);
    try {
      blends.draw(onionSkin, state, draw);
    } finally {
      beforeOnionSkin.restore();
    }
  }

  /** Forgets all blends and predictions, because the state has been restored or replaced. */
  public void forget() {
    forgetPicture();
    blends.forget();
  }

  /** Lets go of the objects of a state that has been replaced. Follows {@link #forget}. */
  public void release() {
    view.release();
    onionSkin.clear();
    beforeOnionSkin.clear();
    blends.release();
  }

  private View<T> viewOf(Mode mode) {
    return Objects.requireNonNull(views.get(mode));
  }

  private void forgetPicture() {
    view.forget();
    handover.cancel();
    blends.forgetPicture();
  }

  private void finish(T state) {
    Consumer<? super T> gameDraw = Objects.requireNonNull(draw);
    boolean easing = handover.isActive();
    try {
      if (easing) {
        handover.apply();
      }
      draw = null;
      blends.pictureMade();
      gameDraw.accept(state);
    } finally {
      if (easing) {
        blends.shown.write();
      }
    }
  }
}
