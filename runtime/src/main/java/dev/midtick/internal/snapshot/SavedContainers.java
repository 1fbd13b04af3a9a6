package dev.midtick.internal.snapshot;

import dev.midtick.internal.Kind;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.ContainerTable;
import dev.midtick.internal.track.Contents;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The saved items of all containers of one kind. The rows share them with the table. */
public final class SavedContainers extends SavedTable {
  private final Store store;
  private final ContainerShape shape;

  /** The rows whose keys can change, and could all be found when they were saved. */
  private final BitSet findable = new BitSet(0);

  static final class Store extends TableStore {
    final ContainerTable containers;
    final TypeInfo type;
    final Restorer.Turn turn;
    final Items scratch = new Items();

    Store(ContainerTable table) {
      super(table);
      containers = table;
      type = TypeInfo.of(table.shape());
      turn = Restorer.Turn.of(table.shape());
    }

    @Override
    SavedTable newSavedTable() {
      return new SavedContainers(this);
    }

    @Override
    void clear() {
      super.clear();
      containers.clearPool();
    }
  }

  private SavedContainers(Store store) {
    super(store);
    this.store = store;
    shape = store.containers.shape();
  }

  @Override
  public TypeInfo type() {
    return store.type;
  }

  @Override
  void saveValues(@Nullable SavedTable like) {
    if (shape.isKeyed() && store.turn != Restorer.Turn.NEVER) {
      findable.clear();
      for (int row = 0; row < store.table.count(); row++) {
        if (store.containers.hasMutableKeys(row) && findsAll(row)) {
          findable.set(row);
        }
      }
    }
  }

  private boolean findsAll(int row) {
    return shape.findsAll(Objects.requireNonNull(object(row)), contents(row).items(), 0, size(row));
  }

  @Override
  public void restore() {
    if (store.turn == Restorer.Turn.FIRST) {
      restoreContents(true);
    }
  }

  @Override
  public @Nullable Object settle(boolean views, boolean write) {
    return store.turn.isSettledWith(views) ? restoreContents(write) : null;
  }

  private @Nullable Object restoreContents(boolean write) {
    Object differing = null;
    for (int page = 0; page < pageCount(); page++) {
      SavedRows rows = rows(page);
      for (int i = 0; i < rows.count; i++) {
        Object container = rows.objects[i];
        Contents saved = rows.contents(i);
        int row = page << Table.PAGE_BITS | i;
        if (container != null
            && (!shape.holds(container, saved.items(), 0, saved.size(), store.scratch)
                || (findable.get(row) && !findsAll(row)))) {
          differing = container;
          if (write) {
            Restorer.write(shape, container, saved.items(), saved.size());
          }
        }
      }
    }
    return differing;
  }

  @Override
  boolean surelySameValues(SavedTable other, int page) {
    return true;
  }

  @Override
  boolean sameRow(int row, SavedTable other, int otherRow) {
    Contents mine = contents(row);
    Contents theirs = ((SavedContainers) other).contents(otherRow);
    return mine == theirs
        || (mine.size() == theirs.size()
            && Refs.same(mine.items(), 0, theirs.items(), 0, mine.size()));
  }

  Contents contents(int row) {
    return rows(pageOf(row)).contents(inPage(row));
  }

  @Override
  int size(int row) {
    return contents(row).size();
  }

  @Override
  Kind kind(int row, int slot) {
    return Kind.LINK;
  }

  @Override
  @Nullable Object value(int row, int slot) {
    return contents(row).items()[slot];
  }

  @Override
  int edge(int row, int slot) {
    return contents(row).edges()[slot];
  }
}
