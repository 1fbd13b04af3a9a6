package dev.midtick.internal.codec.write;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.copy.ConstructorBypass;
import dev.midtick.internal.snapshot.SavedObjects;
import dev.midtick.internal.type.ClassShape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves the objects of one class from a snapshot into their table. */
final class ClassRows {
  final SavedObjects saved;
  final List<UsedRows> pages = new ArrayList<>();

  /** By each field that holds a part, the table of those. */
  final Map<Field, StoredTable> partTables = new LinkedHashMap<>();

  private final Draft draft;
  private final StoredTable table;

  ClassRows(Draft draft, SavedObjects saved, ObjectNodes objects) {
    this.draft = draft;
    this.saved = saved;
    table = draft.tableOf(saved.shape());
    for (int page = 0; page < saved.pageCount(); page++) {
      addRows(UsedRows.of(saved, page, table.count()));
    }
    if (!TableProbing.isKnown(saved)) {
      draft.unknownProbing.add(table);
    }
    objects.noteConstants(saved.shape());
    for (Field field : saved.shape().fields()) {
      if (field.kind() == Kind.PART) {
        ClassShape part =
            Objects.requireNonNull(draft.types.shapeOfClass(field.declared().erasure()));
        partTables.put(field, draft.tableOf(part));
        objects.noteConstants(part);
      }
    }
  }

  private void addRows(UsedRows used) {
    pages.add(used);
    draft.state.addRows(table, used.count());
    int[] ids = saved.rows(used.page()).ids();
    for (int i = 0; i < used.count(); i++) {
      draft.assign(ids[used.rows()[i]], table.node(used.first() + i));
    }
  }

  StoredTable table() {
    return table;
  }

  /** Fills the columns that need the game's thread, since naming an object may run its code. */
  void addReferences(LeafNodes leaves) {
    for (Field field : saved.shape().fields()) {
      if (mayNeedName(field)) {
        addReferences(field, leaves);
      }
    }
    for (Field field : draft.names.makers().unsavedFinals(saved.shape())) {
      addUnsaved(field, leaves);
    }
  }

  private static boolean mayNeedName(Field field) {
    Class<?> type = field.declared().erasure();
    return field.kind().isReference()
        && field.kind() != Kind.PART
        && type != String.class
        && CellType.of(type) == null;
  }

  /** What no file can hold is left out. The field is then empty, and the loader says so. */
  private void addUnsaved(Field field, LeafNodes leaves) {
    Column column = columnOf(table, field);
    column.reserve(table.count());
    saved.forEach(
        (object, id, row) -> {
          Object held = ConstructorBypass.get(field, object);
          column.set(draft.state.row(draft.nodeOf(id)), leaves.wholeLeafOf(held));
        });
  }

  private void addReferences(Field field, LeafNodes leaves) {
    Column column = columnOf(table, field);
    column.reserve(table.count());
    boolean isInLibrary =
        mayNeedName(field) && draft.names.recipes().isLibrarys(saved.shape(), field);
    for (UsedRows used : pages) {
      boolean hasMore = !hasEdge(field) || !addEdges(field, used, column.ints());
      if (hasMore && field.kind() != Kind.PART) {
        addLeaves(field, used, column, leaves, isInLibrary);
      }
    }
  }

  private boolean hasEdge(Field field) {
    return field.kind().isLink() && field.column() < saved.edgeWidth();
  }

  /** Returns whether each row had an edge. */
  private boolean addEdges(Field field, UsedRows used, int[] cells) {
    int[] edges = saved.rows(used.page()).edges();
    int width = saved.edgeWidth();
    boolean allHave = true;
    for (int i = 0; i < used.count(); i++) {
      int edge = edges[used.rows()[i] * width + field.column()];
      if (edge != 0) {
        cells[used.first() + i] = draft.nodeOf(edge);
      } else {
        allHave = false;
      }
    }
    return allHave;
  }

  private void addLeaves(
      Field field, UsedRows used, Column column, LeafNodes leaves, boolean isInLibrary) {
    boolean isLink = field.kind().isLink();
    @Nullable Object[] targets =
        isLink ? saved.rows(used.page()).links() : saved.buffers(used.page()).refs;
    int width = isLink ? saved.shape().keptLinks() : saved.shape().layout().refs();
    for (int i = 0; i < used.count(); i++) {
      Object target = targets[used.rows()[i] * width + field.column()];
      if (target != null && column.ints()[used.first() + i] == 0) {
        // A leaf may add a row to this table, and so replace the column's array.
        int node = leaves.nodeOf(target, field.isFinal(), isInLibrary);
        column.ints()[used.first() + i] = node;
      }
    }
  }

  /** Fills the other columns on any thread, but for the parts that have no row of their own. */
  void addValues(LeafNodes leaves) {
    table.reserve(0);
    for (Field field : saved.shape().fields()) {
      if (field.kind().isReference() && !mayNeedName(field)) {
        addReferences(field, leaves);
      }
    }
    for (UsedRows used : pages) {
      for (Field field : saved.shape().fields()) {
        if (!field.kind().isReference()) {
          copy(saved.buffers(used.page()), field, used.rows(), used.count(), table, used.first());
        }
      }
    }
  }

  /** Copies a primitive from the first {@code count} of these rows to a run of a table's rows. */
  static void copy(Buffers in, Field field, int[] rows, int count, StoredTable table, int first) {
    int width = in.layout().width(field.kind());
    int at = field.column();
    int[] ints = columnOf(table, field).ints();
    long[] longs = columnOf(table, field).longs();
    switch (field.kind()) {
      case FLOAT -> {
        for (int i = 0; i < count; i++) {
          ints[first + i] = Float.floatToRawIntBits(in.floats[rows[i] * width + at]);
        }
      }
      case DOUBLE -> {
        for (int i = 0; i < count; i++) {
          longs[first + i] = Double.doubleToRawLongBits(in.doubles[rows[i] * width + at]);
        }
      }
      case LONG -> {
        for (int i = 0; i < count; i++) {
          longs[first + i] = in.longs[rows[i] * width + at];
        }
      }
      default -> {
        for (int i = 0; i < count; i++) {
          ints[first + i] = in.ints[rows[i] * width + at];
        }
      }
    }
  }

  static Column columnOf(StoredTable table, Field field) {
    return Objects.requireNonNull(table.column(field.name()));
  }
}
