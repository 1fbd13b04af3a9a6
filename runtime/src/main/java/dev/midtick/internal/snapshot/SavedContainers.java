package dev.midtick.internal.snapshot;

import dev.midtick.internal.Kind;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.ContainerTable;
import dev.midtick.internal.track.Contents;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ContainerShape;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The saved items of all containers of one kind. The rows share them with the table. */
public final class SavedContainers extends SavedTable {
  private final Store store;
  private final ContainerShape shape;

  /** Each row in which a lookup missed a key when it was saved, followed by which it missed. */
  private final IntStack lostKeys = new IntStack();

  static final class Store extends TableStore {
    final ContainerTable containers;
    final TypeInfo type;
    final Restorer.Turn turn;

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
    lostKeys.clear();
    if (shape.isKeyed() && store.turn != Restorer.Turn.NEVER) {
      for (int row = 0; row < store.table.count(); row++) {
        int lost = store.containers.hasMutableKeys(row) ? lostKeysOf(row) : 0;
        if (lost != 0) {
          lostKeys.push(row);
          lostKeys.push(lost);
        }
      }
    }
  }

  private int lostKeysOf(int row) {
    return shape.lostKeys(Objects.requireNonNull(object(row)), contents(row).items(), 0, size(row));
  }

  @Override
  public Restorer.Turn turn() {
    return store.turn;
  }

  @Override
  public void restore(ContainerRestorer containers) {
    int next = 0;
    for (int page = 0; page < pageCount(); page++) {
      SavedRows rows = rows(page);
      for (int i = 0; i < rows.count; i++) {
        int lost = 0;
        if (next < lostKeys.size() && lostKeys.get(next) == (page << Table.PAGE_BITS | i)) {
          lost = lostKeys.get(next + 1);
          next += 2;
        }
        Object container = rows.objects[i];
        boolean isUnchangedArray =
            container instanceof Object[] array && rows.contents(i).isIn(array);
        if (container != null && !isUnchangedArray) {
          containers.restore(shape, container, rows.contents(i), lost);
        }
      }
    }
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

  /** Returns what the container in a row of the whole table held. */
  public Contents contents(int row) {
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
