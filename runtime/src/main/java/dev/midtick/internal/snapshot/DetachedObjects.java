package dev.midtick.internal.snapshot;

import dev.midtick.internal.Kind;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.Shape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Objects in an older snapshot that the state no longer reaches. A pool or a constant may still
 * hold them, so they are saved before that snapshot is restored, and put back after.
 */
public final class DetachedObjects {
  private final List<DetachedTable> tables = new ArrayList<>();
  private final IdentityHashMap<Shape, DetachedTable> byShape = new IdentityHashMap<>();
  private final Restorer restorer = new Restorer();
  private @Nullable SavedState current;

  /** Creates a holder of no objects. */
  public DetachedObjects() {}

  /**
   * Saves, as they are now, the objects that {@code older} holds and {@code current} lacks. Both
   * are from one taker.
   */
  public void save(SavedState older, SavedState current) {
    forgetObjects();
    for (int i = 0; i < older.tables().size(); i++) {
      SavedTable table = older.tables().get(i);
      SavedTable kept = current.tableOrNull(i);
      for (int page = 0; page < table.pageCount(); page++) {
        SavedRows keptRows = kept == null ? null : kept.rowsOrNull(page);
        if (keptRows == null || keptRows.version != table.rows(page).version) {
          collect(older.types(), table, page, keptRows);
        }
      }
    }
    for (int i = 0; i < tables.size(); i++) {
      tables.get(i).save();
    }
    this.current = current;
  }

  /** Puts back what was saved since the last call, if anything. */
  public void restore() {
    SavedState saved = current;
    if (saved != null) {
      current = null;
      try {
        restorer.restore(tables, saved.types(), saved.root());
      } finally {
        forgetObjects();
      }
    }
  }

  /** Lets go of all objects and buffers. */
  public void clear() {
    tables.clear();
    byShape.clear();
    current = null;
  }

  private void forgetObjects() {
    for (int i = 0; i < tables.size(); i++) {
      tables.get(i).clear();
    }
  }

  private void collect(TypeRegistry types, SavedTable table, int page, @Nullable SavedRows kept) {
    SavedRows rows = table.rows(page);
    for (int row = 0; row < rows.count; row++) {
      Object object = rows.objects[row];
      if (object == null) {
        continue;
      }
      boolean stays = kept != null && kept.objectOrNull(row) == object;
      if (!stays) {
        add(types, object);
      }
      if (table instanceof SavedObjects objects) {
        // A part has no row of its own, so it can leave while its holder stays, unless it is final.
        ClassShape shape = objects.shape();
        for (int column = 0; column < (stays ? shape.keptLinks() : shape.linkCount()); column++) {
          Object part =
              shape.linkField(column).kind() == Kind.PART
                  ? objects.link(page << Table.PAGE_BITS | row, column)
                  : null;
          if (part != null
              && !(kept != null && stays && kept.links[row * shape.keptLinks() + column] == part)) {
            add(types, part);
          }
        }
      }
    }
  }

  private void add(TypeRegistry types, Object object) {
    Shape shape = types.shapeOf(object);
    DetachedTable table = byShape.get(shape);
    if (table == null) {
      table = DetachedTable.of(shape);
      byShape.put(shape, table);
      tables.add(table);
    }
    table.add(object);
  }
}
