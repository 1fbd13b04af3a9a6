package dev.midtick.internal.snapshot;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Kind;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.type.ClassShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an older picture holds and the true state does not. Going back to that picture writes to it,
 * and the game may still hold it, as a constant or in a pool, so it has to be put back.
 */
public final class DetachedObjects {
  private static final @Nullable Object[] NO_LINKS = {};

  private final SavedState objects = new SavedState();

  /** A part has no row of its own, so it can leave while its holder stays. */
  private final List<Parts> parts = new ArrayList<>();

  private boolean saved;

  /** Creates a holder of no strays. */
  public DetachedObjects() {}

  /** Saves the strays of {@code older} as they are now. One instance serves one such image. */
  public void save(SavedState older, SavedState undo) {
    objects.saveStrays(older, undo);
    for (int i = 0; i < older.sheets().size(); i++) {
      if (older.sheets().get(i) instanceof SavedObjects sheet) {
        SavedObjects kept = i < undo.sheets().size() ? (SavedObjects) undo.sheets().get(i) : null;
        // A final part leaves only with its holder.
        boolean sameHolders = kept != null && sheet.roster().sameMembership(kept.roster());
        int slots = sameHolders ? sheet.shape().keptLinks() : sheet.shape().linkCount();
        for (int slot = 0; slot < slots; slot++) {
          if (sheet.shape().linkField(slot).kind() == Kind.PART) {
            collect(older, sheet, kept, slot);
          }
        }
      }
    }
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).save();
    }
    saved = true;
  }

  /** Puts back what was saved since the last call, if anything. */
  public void restore() {
    if (saved) {
      saved = false;
      for (int i = 0; i < parts.size(); i++) {
        parts.get(i).restore();
      }
      objects.restore();
    }
  }

  /** Lets go of all objects. */
  public void clear() {
    objects.clear();
    parts.clear();
  }

  private void collect(
      SavedState older, SavedObjects sheet, @Nullable SavedObjects kept, int slot) {
    for (int row = 0; row < sheet.roster().count(); row++) {
      Object part = sheet.link(row, slot);
      if (part != null
          && (kept == null || row >= kept.roster().count() || kept.link(row, slot) != part)) {
        partsLike(older, part).add(part);
      }
    }
  }

  private Parts partsLike(SavedState older, Object part) {
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i).shape.type() == part.getClass()) {
        return parts.get(i);
      }
    }
    Parts added = new Parts((ClassShape) older.types().shapeOf(part));
    parts.add(added);
    return added;
  }

  /** The stray parts of one class. They hold only primitives. */
  private static final class Parts {
    final ClassShape shape;
    private final Buffers values;
    private @Nullable Object[] objects = {};
    private int count;

    Parts(ClassShape shape) {
      this.shape = shape;
      values = new Buffers(shape.layout());
    }

    void add(Object part) {
      objects = Refs.reserve(objects, count + 1);
      objects[count++] = part;
    }

    void save() {
      values.reserve(count);
      shape.save(objects, count, values);
    }

    void restore() {
      shape.restore(objects, count, values, NO_LINKS);
      Arrays.fill(objects, 0, count, null);
      count = 0;
    }
  }
}
