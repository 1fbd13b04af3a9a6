package dev.midtick.internal.view;

import dev.midtick.internal.Schema;
import dev.midtick.internal.blend.Motion;
import dev.midtick.internal.blend.Pose;
import dev.midtick.internal.blend.Snaps;
import java.util.function.Consumer;

/**
 * The poses that the views share, and what must not be blended. They are kept up in every mode, so
 * that a change of mode or an onion skin never has to wait for a tick.
 */
final class Blends {
  /** The tick before the last. A field that snapped has its present value. */
  final Pose previous;

  /** The true state, as of {@link #readLive}. */
  final Pose live;

  /** The view's last picture. */
  final Pose shown;

  /** What was teleported or changed from outside since the last picture. */
  final Snaps cuts;

  /** What this picture's predicted ticks teleport. */
  final Snaps foreseen;

  private final Motion motion;

  /** The true state as the loop last saw it. Where it differs from that, someone else wrote. */
  private final Pose expected;

  /** What {@link #previous} has still to take. */
  private final Snaps jumps;

  private final Snaps scratch;
  private boolean hasPicture;
  private boolean ticked;

  Blends(Schema schema) {
    motion = new Motion(schema);
    previous = motion.newPose();
    live = motion.newPose();
    shown = motion.newPose();
    expected = motion.newPose();
    cuts = motion.newSnaps();
    foreseen = motion.newSnaps();
    jumps = motion.newSnaps();
    scratch = motion.newSnaps();
  }

  Pose newPose() {
    return motion.newPose();
  }

  boolean hasPicture() {
    return hasPicture;
  }

  void beforeTick(Object state) {
    jumps.clear();
    motion.track(state);
    previous.read();
    if (hasPicture && !ticked) {
      cuts.addChanged(expected, previous);
    }
    ticked = true;
  }

  /** Follows the last tick of a frame. */
  void afterTicks() {
    if (ticked) {
      ticked = false;
      expected.read();
      jumps.addJumps(previous, expected);
      previous.take(expected, jumps);
      jumps.clear();
    }
  }

  void snap(Object teleported) {
    jumps.addObject(teleported);
    if (hasPicture) {
      cuts.addObject(teleported);
    }
  }

  /** Reads {@link #live}, and snaps what was changed from outside a tick. */
  void readLive() {
    live.read();
    if (jumps.addChanged(expected, live)) {
      cuts.addChanged(expected, live);
      expected.set(live);
    }
    if (!jumps.isEmpty()) {
      previous.take(live, jumps);
      jumps.clear();
    }
  }

  /** Takes in the objects that are newer than the start of the last tick. Needs the true state. */
  void trackSpawns(Object state) {
    motion.track(state);
    live.read();
    expected.set(live);
  }

  /** Makes an older picture take {@code target}'s values wherever the two must not be blended. */
  void cut(Pose older, Pose target) {
    cutJumps(older, target);
    older.take(target, foreseen);
  }

  /** Does the same for what has really happened, and leaves out what is only {@link #foreseen}. */
  void cutJumps(Pose older, Pose target) {
    scratch.addJumps(older, target);
    older.take(target, scratch);
    older.take(target, cuts);
    scratch.clear();
  }

  /** Draws the true state with the blended fields of {@code pose}. */
  <T> void draw(Pose pose, T state, Consumer<? super T> draw) {
    try {
      pose.write();
      draw.accept(state);
    } finally {
      live.write();
    }
  }

  void pictureMade() {
    hasPicture = true;
    cuts.clear();
    foreseen.clear();
  }

  void forgetPicture() {
    hasPicture = false;
    cuts.clear();
    foreseen.clear();
    shown.clear();
    live.clear();
  }

  /** Forgets the ticks too, so that nothing is blended until the next one. */
  void forget() {
    forgetPicture();
    ticked = false;
    jumps.clear();
    previous.clear();
    expected.clear();
  }

  void release() {
    motion.clear();
  }
}
