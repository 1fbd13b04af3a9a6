package dev.midtick.internal.view;

import dev.midtick.internal.blend.BlendStarts;
import dev.midtick.internal.blend.BlendedObjects;
import dev.midtick.internal.blend.CacheUndo;
import dev.midtick.internal.blend.Pose;
import dev.midtick.internal.blend.PoseComparer;
import dev.midtick.internal.blend.PoseOffsets;
import dev.midtick.internal.blend.TeleportSet;
import dev.midtick.internal.type.TypeRegistry;
import java.util.function.Consumer;

/**
 * The poses that the views share, and what must not be blended. They are kept up in every mode, so
 * that a change of mode or an onion skin never has to wait for a tick.
 */
final class PoseHistory {
  /** The tick before the last. A field that snapped has its present value. */
  final Pose previous;

  /** The true state, as of {@link #readLive}. */
  final Pose live;

  /** The view's last picture. */
  final Pose shown;

  /** What was teleported or changed from outside since the last picture. */
  final TeleportSet teleported;

  /** What this picture's predicted ticks teleport. */
  final TeleportSet foreseen;

  final PoseComparer comparer;

  private final BlendedObjects blended;
  private final CacheUndo caches;

  /** The true state as the loop last saw it. Where it differs from that, someone else wrote. */
  private final Pose expected;

  /**
   * Teleported fields whose new values must still be copied into {@link #previous}, so that they
   * are not blended.
   */
  private final TeleportSet jumps;

  private final TeleportSet scratch;
  private final BlendStarts starts;
  private final Pose withSpawns;
  private boolean hasPicture;
  private boolean ticked;

  PoseHistory(TypeRegistry types) {
    blended = new BlendedObjects(types);
    caches = new CacheUndo(blended, types);
    comparer = new PoseComparer(blended);
    previous = blended.newPose();
    live = blended.newPose();
    shown = blended.newPose();
    expected = blended.newPose();
    teleported = blended.newTeleports();
    foreseen = blended.newTeleports();
    jumps = blended.newTeleports();
    scratch = blended.newTeleports();
    starts = new BlendStarts(blended);
    withSpawns = blended.newPose();
  }

  Pose newPose() {
    return blended.newPose();
  }

  PoseOffsets newOffsets() {
    return new PoseOffsets(blended);
  }

  /** Notes that ticks, and no code outside them, are about to change the state. */
  void beforeRollback() {
    ticked = true;
  }

  boolean hasPicture() {
    return hasPicture;
  }

  void beforeTick(Object state) {
    jumps.clear();
    starts.clear();
    blended.track(state);
    previous.read();
    if (hasPicture && !ticked) {
      teleported.addChanged(expected, previous);
    }
    ticked = true;
  }

  /** Follows the last tick of a frame. */
  void afterTicks(Object state) {
    if (ticked) {
      ticked = false;
      expected.read();
      takeJumps();
      if (!starts.isEmpty()) {
        takeStarts(state);
      }
    }
  }

  private void takeJumps() {
    jumps.addJumps(previous, expected);
    previous.take(expected, jumps);
    jumps.clear();
  }

  /** New objects have no row in {@link #previous} yet. A start, too, may be a jump away. */
  private void takeStarts(Object state) {
    blended.track(state);
    expected.read();
    withSpawns.blend(previous, expected, 0);
    previous.set(withSpawns);
    starts.writeInto(previous);
    starts.clear();
    takeJumps();
  }

  /** Has the blend of the running real tick start from the object's present values. */
  void blendFromHere(Object object) {
    if (blended.isTracked(object)) {
      jump(object);
    }
    starts.add(object);
  }

  /** Stands for that where no tick's blend is at stake: only an older picture must not be used. */
  void jumpedTo(Object object, boolean predicted) {
    if (blended.isTracked(object)) {
      snap(object, predicted);
    }
  }

  void snap(Object object, boolean predicted) {
    if (predicted) {
      foreseen.addObject(object);
    } else {
      starts.remove(object);
      jump(object);
    }
  }

  private void jump(Object object) {
    jumps.addObject(object);
    if (hasPicture) {
      teleported.addObject(object);
    }
  }

  /** Reads {@link #live}, and snaps what was changed from outside a tick. */
  void readLive() {
    live.read();
    if (jumps.addChanged(expected, live)) {
      teleported.addChanged(expected, live);
      expected.set(live);
    }
    if (!jumps.isEmpty()) {
      previous.take(live, jumps);
      jumps.clear();
    }
  }

  /**
   * Takes in the objects that are newer than the start of the last tick. Needs the true state, and
   * {@link #readLive} before it.
   */
  void trackSpawns(Object state) {
    long before = comparer.membership();
    blended.track(state);
    if (comparer.membership() != before || !comparer.sameObjects(expected, live)) {
      live.read();
      expected.set(live);
    }
  }

  /** Saves the caches that a render may fill. Needs what {@link #trackSpawns} needs. */
  void saveCaches(Object state) {
    if (caches.isNeeded()) {
      trackSpawns(state);
      caches.save();
    }
  }

  /** Puts them back, once the true state is. */
  void restoreCaches() {
    caches.restore();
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
    older.take(target, teleported);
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
    teleported.clear();
    foreseen.clear();
  }

  void forgetPicture() {
    hasPicture = false;
    teleported.clear();
    foreseen.clear();
    shown.clear();
    live.clear();
  }

  /** Forgets the ticks too, so that nothing is blended until the next one. */
  void forget() {
    forgetPicture();
    ticked = false;
    jumps.clear();
    starts.clear();
    withSpawns.clear();
    previous.clear();
    expected.clear();
  }

  void release() {
    blended.clear();
  }
}
