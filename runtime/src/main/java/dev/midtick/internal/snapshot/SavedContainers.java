package dev.midtick.internal.snapshot;

import dev.midtick.internal.Layout;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.ContainerTable;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The saved items of all containers of one kind, end to end in one array. */
public final class SavedContainers extends SavedTable {
  private final ContainerTable table;
  private final ContainerShape shape;
  private final Items scratch = new Items();
  private @Nullable Object[] items = {};
  private int[] starts = {0};
  private int used;
  private long version = -1;

  /** The rows whose keys can change, and could all be found when they were saved. */
  private final BitSet findable = new BitSet(0);

  SavedContainers(ContainerTable table) {
    super(Layout.EMPTY);
    this.table = table;
    shape = table.shape();
  }

  /** Returns the kind of container. */
  public ContainerShape shape() {
    return shape;
  }

  /** Returns the items of all rows. Callers must not change the array. */
  public @Nullable Object[] items() {
    return items;
  }

  /** Returns where the items of a row start. */
  public int start(int row) {
    return starts[row];
  }

  /** Returns how many items a row has. */
  public int size(int row) {
    return starts[row + 1] - starts[row];
  }

  @Override
  void save() {
    if (version != table.version()) {
      roster.follow(table);
      saveItems();
      version = table.version();
    }
    if (shape.isKeyed() && !shape.has(ContainerShape.Trait.IMMUTABLE)) {
      findable.clear();
      for (int row = 0; row < roster.count(); row++) {
        if (table.hasMutableKeys(row) && findsAll(row)) {
          findable.set(row);
        }
      }
    }
  }

  private void saveItems() {
    int rows = roster.count();
    starts = Refs.reserve(starts, rows + 1);
    for (int row = 0; row < rows; row++) {
      starts[row + 1] = Math.addExact(starts[row], table.degree(row));
    }
    items = Refs.reserve(items, starts[rows]);
    for (int row = 0; row < rows; row++) {
      Refs.update(table.items(row), 0, items, starts[row], size(row));
    }
    Arrays.fill(items, Math.min(used, starts[rows]), used, null);
    used = starts[rows];
  }

  @Override
  void saveStrays() {
    starts = Refs.reserve(starts, roster.count() + 1);
    Arrays.fill(items, null);
    for (int row = 0; row < roster.count(); row++) {
      shape.read(roster.objects()[row], scratch);
      starts[row + 1] = starts[row] + scratch.size();
      items = Refs.reserve(items, starts[row + 1]);
      System.arraycopy(scratch.array(), 0, items, starts[row], scratch.size());
      scratch.clear();
    }
  }

  /** Returns whether the containers can only be restored after all other objects. */
  boolean isLate() {
    return !shape.has(ContainerShape.Trait.IMMUTABLE)
        && (shape.isKeyed()
            || shape.has(ContainerShape.Trait.VIEW)
            || shape.has(ContainerShape.Trait.UNORDERED));
  }

  @Override
  void restore() {
    if (!isLate() && !shape.has(ContainerShape.Trait.IMMUTABLE)) {
      restoreContents(true);
    }
  }

  /** Returns the last container that differed from what was saved, or null if none did. */
  @Nullable Object restoreContents(boolean write) {
    Object differing = null;
    for (int row = 0; row < roster.count(); row++) {
      Object container = roster.objects()[row];
      if (container != null && !isRestored(container, row)) {
        differing = container;
        if (write) {
          write(container, row);
        }
      }
    }
    return differing;
  }

  private boolean isRestored(Object container, int row) {
    return shape.holds(container, items, starts[row], size(row), scratch)
        && (!findable.get(row) || findsAll(row));
  }

  private boolean findsAll(int row) {
    return shape.findsAll(roster.objects()[row], items, starts[row], size(row));
  }

  private void write(Object container, int row) {
    try {
      shape.write(container, items, starts[row], size(row));
    } catch (UnsupportedOperationException readOnlyView) {
      // It still differs, so the image reports it once all else is restored.
    }
  }

  /** Says why a container of this shape would not go back to what was saved, and the fix. */
  static String whyNot(ContainerShape shape) {
    if (shape.has(ContainerShape.Trait.VIEW)) {
      return "it is a view, and the container behind it changed in a way that cannot be undone through it."
          + " Hold that container in a saved field, and make it a linked one if it is a hash container.";
    } else if (shape.has(ContainerShape.Trait.UNORDERED)) {
      return "this "
          + shape.name()
          + " has its contents back, but in another order, since it grew in between."
          + " Use LinkedHashMap, LinkedHashSet, EnumMap or EnumSet, which keep their order.";
    }
    return "this "
        + shape.name()
        + " does not take its contents back in the saved order, because a key was changed"
        + " while it was inside, or the order depends on something that is not saved."
        + " Remove a key before changing it, and add it again afterwards.";
  }

  @Override
  boolean quicklySame(SavedTable other) {
    return version == ((SavedContainers) other).version;
  }

  @Override
  boolean sameRow(SavedTable sheet, int row) {
    SavedContainers other = (SavedContainers) sheet;
    return size(row) == other.size(row)
        && Refs.same(items, starts[row], other.items, other.starts[row], size(row));
  }
}
