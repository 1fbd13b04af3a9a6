package dev.midtick.internal.snapshot;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.track.Contents;
import dev.midtick.internal.track.LibraryAdvice;
import dev.midtick.internal.track.Paths;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.HashBins;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.TypeRegistry;
import dev.midtick.internal.type.UnsavableException;
import org.jspecify.annotations.Nullable;

/** Puts containers back for a {@link Restorer}, and notes the objects that are not as they were. */
final class ContainerRestorer {
  private static final String USE_LINKED =
      " Use LinkedHashMap, LinkedHashSet, EnumMap or EnumSet, which keep their order.";

  final AnyOrderTables anyOrder = new AnyOrderTables();

  private final Items scratch = new Items();

  private int passes;
  private int unsettled;

  /** The last container that differed in this pass, and what writing it threw. */
  private @Nullable Object differing;

  private @Nullable UnsavableException thrown;

  /** The first object that no further pass can put right, and the reason. */
  private @Nullable Object failed;

  private @Nullable UnsavableException failure;

  /** Starts another pass over the containers that wait for other objects. */
  void startPass() {
    passes++;
    unsettled = 0;
    differing = null;
    thrown = null;
  }

  /** Returns how many containers differed in this pass. */
  int unsettled() {
    return unsettled;
  }

  /** Lets go of all that was noted. */
  void reset() {
    startPass();
    anyOrder.reset();
    passes = 0;
    failed = null;
    failure = null;
  }

  /**
   * Restores a container of a snapshot.
   *
   * @param lostKeys what {@link ContainerShape#lostKeys} gave when it was saved
   */
  void restore(ContainerShape shape, Object container, Contents saved, int lostKeys) {
    try {
      restoreOrThrow(shape, container, saved, lostKeys);
    } catch (UnsavableException unreadable) {
      fail(container, unreadable);
    }
  }

  private void restoreOrThrow(
      ContainerShape shape, Object container, Contents saved, int lostKeys) {
    if (!isBack(shape, container, saved.items(), saved.size())) {
      if (saved.mayHaveTrees() && !hasSameKeys(shape, container, saved)) {
        alter(
            shape,
            container,
            saved,
            "its keys changed, and so many of them collide that it keeps them in trees, whose order cannot be rebuilt. Give the keys a hashCode that spreads them.");
      }
      write(shape, container, saved.items(), saved.size());
    } else if (saved.hasMutableKeys()) {
      checkLookups(shape, container, saved, lostKeys);
    }
    if (shape.hasBuckets()) {
      checkSize(shape, container, saved, shape.buckets(container));
    }
  }

  /** Restores a container of which only the first {@code size} of {@code items} are known. */
  void restore(ContainerShape shape, Object container, @Nullable Object[] items, int size) {
    if (!isBack(shape, container, items, size)) {
      write(shape, container, items, size);
    }
  }

  /** After the first pass, which wrote it, a table whose order does not matter has its contents. */
  private boolean isBack(
      ContainerShape shape, Object container, @Nullable Object[] items, int size) {
    return shape.holds(container, items, 0, size, scratch)
        || (passes > 1
            && anyOrder.contains(shape, container, items, size)
            && shape.lostKeys(container, items, 0, size) == 0);
  }

  private void write(ContainerShape shape, Object container, @Nullable Object[] items, int size) {
    note(shape, container);
    try {
      if (shape.edit(container, items, size) && shape.holds(container, items, 0, size, scratch)) {
        return;
      }
    } catch (UnsavableException e) {
      thrown = e;
      return;
    }
    refill(shape, container, items, size);
  }

  private void refill(ContainerShape shape, Object container, @Nullable Object[] items, int size) {
    try {
      shape.write(container, items, 0, size);
    } catch (UnsupportedOperationException readOnlyView) {
      // It still differs, which is reported once all else is restored.
    } catch (UnsavableException e) {
      if (passes == 0) {
        fail(container, e);
      } else {
        // A comparator may have read a container that is not back yet.
        thrown = e;
      }
    }
  }

  /** A key may have been taken out, changed and put back in the same place of the order. */
  private void checkLookups(ContainerShape shape, Object container, Contents saved, int lostKeys) {
    try {
      if (shape.lostKeys(container, saved.items(), 0, saved.size()) != lostKeys) {
        note(shape, container);
        if (saved.mayHaveTrees()) {
          alter(
              shape,
              container,
              saved,
              "one of its keys was changed, and it keeps them in trees, whose order cannot be rebuilt.");
        }
        refill(shape, container, saved.items(), saved.size());
      }
    } catch (UnsavableException e) {
      note(shape, container);
      thrown = e;
    }
  }

  private void checkSize(ContainerShape shape, Object container, Contents saved, int now) {
    if (HashBins.grew(saved.buckets(), now)) {
      alter(
          shape,
          container,
          saved,
          saved.buckets() == 0
              ? "it has made its table since it was saved, and may have grown it, which would change its order from now on."
              : "it grew in between and cannot shrink, which would change its order from now on.");
    }
  }

  @SuppressWarnings("ReferenceEquality") // Items are compared by identity.
  private boolean hasSameKeys(ContainerShape shape, Object container, Contents saved) {
    try {
      shape.read(container, scratch);
      boolean same = scratch.size() == saved.size();
      for (int i = 0; same && i < saved.size(); i += shape.step()) {
        same = scratch.array()[i] == saved.items()[i];
      }
      return same;
    } finally {
      scratch.clear();
    }
  }

  private void note(ContainerShape shape, Object container) {
    unsettled++;
    // A view may differ only because the container behind it does.
    if (differing == null || !shape.has(Trait.VIEW)) {
      differing = container;
      thrown = null;
    }
  }

  private void alter(ContainerShape shape, Object container, Contents saved, String reason) {
    if (failed == null && !anyOrder.contains(shape, container, saved.items(), saved.size())) {
      fail(
          container,
          new UnsavableException(
              "this " + shape.name() + " has its contents back, but " + reason + USE_LINKED));
    }
  }

  /** Notes an object that could not be restored, to report it once all others are. */
  void fail(Object object, UnsavableException reason) {
    if (failed == null) {
      failed = object;
      failure = reason;
    }
  }

  /** Throws for a container that is not as it was, once the last pass is over. */
  void throwIfAnyDiffers(TypeRegistry types, Object root) {
    Object object = failed != null ? failed : differing;
    if (object == null) {
      return;
    }
    UnsavableException cause = failed != null ? failure : thrown;
    String reason =
        String.valueOf(
            cause != null ? cause.getMessage() : whyNot((ContainerShape) types.shapeOf(object)));
    LibraryAdvice library = LibraryAdvice.about(types, root, object);
    throw new IllegalStateException(
        "Midtick cannot restore "
            + Paths.to(types, root, object)
            + ": "
            + (library == null ? reason : reason.replace(USE_LINKED, library.forLostOrder())),
        cause == null ? null : cause.getCause());
  }

  /** Says why a container of this shape would not go back to what was saved, and the fix. */
  private static String whyNot(ContainerShape shape) {
    if (shape.has(Trait.VIEW)) {
      return "it is a view, and the container behind it changed in a way that cannot be undone through it."
          + " Hold that container in a saved field, and make it a linked one if it is a hash container.";
    }
    return "this "
        + shape.name()
        + " does not take its contents back as they were saved, because a key was changed"
        + " while it was inside, or the order depends on something that is not saved."
        + " Remove a key before changing it, and add it again afterwards."
        + (shape.has(Trait.UNORDERED) ? USE_LINKED : "");
  }
}
