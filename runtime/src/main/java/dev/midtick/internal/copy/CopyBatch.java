package dev.midtick.internal.copy;

import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.UnsavableException;
import org.jspecify.annotations.Nullable;

/** The copies of the objects in one {@link Batch}, and the loops that write their fields. */
final class CopyBatch {
  final Batch source;

  private final CopyTargets targets;
  private Object @Nullable [] copies;

  /** By slot, the parts that were made for the copies and are not listed by id. */
  private @Nullable Object @Nullable [] @Nullable [] newParts;

  private boolean madeWhole;

  CopyBatch(Batch source, CopyTargets targets) {
    this.source = source;
    this.targets = targets;
  }

  /** Returns the copies, which must all have been chosen. */
  Object[] copies() {
    if (copies == null) {
      Object[] found = new Object[source.size()];
      for (int i = 0; i < found.length; i++) {
        found[i] = targets.copyOf(source.ids[i]);
      }
      copies = found;
    }
    return copies;
  }

  /** Takes new objects as the copies. */
  void setCopies(Object[] made) {
    copies = made;
    madeWhole = source.shape() instanceof BlobShape blob && blob.createsWhole();
    for (int i = 0; i < made.length; i++) {
      targets.objects[source.ids[i]] = made[i];
    }
  }

  /** Makes {@link #copies} look them up again, since some were replaced. */
  void forgetCopies() {
    copies = null;
  }

  /** Takes the new parts for a slot that the batch owns. */
  void setParts(int slot, @Nullable Object[] parts) {
    if (newParts == null) {
      newParts = new Object[((ClassShape) source.shape()).linkCount()][];
    }
    newParts[slot] = parts;
  }

  /** Points the links that are not final at the copies of what the sources link to. */
  void link() {
    if (source.shape() instanceof ClassShape type) {
      for (int slot = 0; slot < type.linkCount(); slot++) {
        if (!type.linkField(slot).isFinal()) {
          link(type.linkOwner(slot), slot);
        }
      }
    }
  }

  private void link(ClassAccessor accessor, int slot) {
    Object[] holders = copies();
    @Nullable Object[] parts = newParts == null ? null : newParts[slot];
    for (int i = 0; i < holders.length; i++) {
      accessor.setLink(
          holders[i],
          slot,
          parts != null ? parts[i] : targets.mapped(source.table, source.rows[i], slot));
    }
  }

  /** Copies all that is not a link. The copies' parts must be in place. */
  void copyValues() {
    if (source.role == Batch.Role.OWNED || madeWhole) {
      return;
    }
    if (source.shape() instanceof ClassShape type && !Shapes.isImmutable(type)) {
      for (ClassAccessor slice : type.slices()) {
        slice.copy(source.objects, copies(), source.size());
      }
    } else if (source.shape() instanceof BlobShape blob) {
      copyBlobs(blob, copies());
    }
  }

  private void copyBlobs(BlobShape shape, Object[] blobs) {
    for (int i = 0; i < blobs.length; i++) {
      try {
        shape.copy(source.objects[i], blobs[i]);
      } catch (UnsavableException e) {
        throw CopyErrors.causedBy(targets.graph, source.ids[i], e);
      }
    }
  }
}
