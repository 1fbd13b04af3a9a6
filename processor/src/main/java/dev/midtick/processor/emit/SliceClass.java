package dev.midtick.processor.emit;

import dev.midtick.processor.model.StateClass;

/**
 * Writes the members of one {@link Slice}'s accessor class. The methods carry no {@code @Override},
 * which javac would process again in every round.
 */
final class SliceClass {
  private SliceClass() {}

  static void writeMembers(Slice slice, boolean isFirst) {
    StateClass type = slice.type();
    SnapshotMethods snapshot = new SnapshotMethods(slice);
    PoseMethods pose = new PoseMethods(slice);
    CopyMethods copy = new CopyMethods(slice);
    CreationMethods creation = new CreationMethods(slice);
    LerpMethods lerp = new LerpMethods(slice);
    boolean isSaved = !type.has(StateClass.Trait.MOTION_ONLY);
    boolean isCopied =
        isSaved && !type.has(StateClass.Trait.STATICS) && !type.has(StateClass.Trait.VALUE);

    new Description(slice).constructor(isFirst);
    if (isCopied) {
      copy.copy();
      lerp.lerp();
      lerp.renewed();
      lerp.jumped();
    }
    if (isSaved) {
      snapshot.save();
      snapshot.restore();
    }
    pose.readPose();
    pose.writePose();
    pose.newHolder();
    snapshot.track();
    snapshot.link();
    if (isSaved) {
      copy.setLink();
    }
    if (isCopied) {
      copy.differingFinal();
      copy.copyFinals();
      snapshot.restoreFinals();
    }
    copy.constants();
    if (isCopied && isFirst) {
      creation.blank();
      creation.create();
      copy.finds();
    }
    if (isFirst) {
      creation.load();
      new CacheMethod(slice).keepCaches();
    }
  }
}
