package dev.midtick.internal.codec.write;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.snapshot.SavedObjects;
import dev.midtick.internal.snapshot.SavedRows;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Moves the objects of one class from a snapshot into their table. */
final class ClassRows {
  final SavedObjects saved;
  private final StoredTable table;
  private final int firstRow;

  /** By page, the rows that are not empty. */
  private final int[][] used;

  /** The tables of the parts, by the column of their link. */
  private final Map<Integer, StoredTable> partTables = new HashMap<>();

  ClassRows(Draft draft, SavedObjects saved, ObjectNodes objects) {
    this.saved = saved;
    table = draft.tableOf(saved.shape());
    firstRow = table.count();
    used = new int[saved.pageCount()][];
    for (int page = 0; page < used.length; page++) {
      used[page] = usedRows(saved.rows(page));
    }
    table.reserve(Arrays.stream(used).mapToInt(rows -> rows.length).sum());
    for (int page = 0; page < used.length; page++) {
      int[] ids = saved.rows(page).ids();
      for (int row : used[page]) {
        draft.state.place(ids[row], table);
      }
    }
    objects.noteConstants(saved.shape());
    for (Field field : saved.shape().fields()) {
      if (field.kind() == Kind.PART) {
        ClassShape part =
            Objects.requireNonNull(draft.types.shapeOfClass(field.declared().erasure()));
        partTables.put(field.column(), draft.tableOf(part));
        objects.noteConstants(part);
      }
    }
  }

  private static int[] usedRows(SavedRows rows) {
    int[] used = new int[rows.count()];
    int count = 0;
    for (int row = 0; row < used.length; row++) {
      if (rows.ids()[row] != 0) {
        used[count++] = row;
      }
    }
    return count == used.length ? used : Arrays.copyOf(used, count);
  }

  StoredTable table() {
    return table;
  }

  /** Returns the table of each part field, and how many parts that can have at most. */
  void forEachPartTable(BiConsumer<StoredTable, Integer> out) {
    int rows = Arrays.stream(used).mapToInt(page -> page.length).sum();
    partTables.values().forEach(parts -> out.accept(parts, rows));
  }

  /** Fills the columns of all references but those to parts. */
  void addReferences(LeafNodes leaves) {
    for (Field field : saved.shape().fields()) {
      if (field.kind().isReference()) {
        Column column = columnOf(table, field);
        for (int page = 0, row = firstRow; page < used.length; row += used[page++].length) {
          addReferences(field, page, column, row, leaves);
        }
      }
    }
  }

  private void addReferences(Field field, int page, Column column, int first, LeafNodes leaves) {
    SavedRows rows = saved.rows(page);
    boolean isLink = field.kind().isLink();
    int edges = isLink && field.column() < saved.edgeWidth() ? saved.edgeWidth() : 0;
    if (field.kind() == Kind.PART && edges == 0) {
      return;
    }
    @Nullable Object[] targets = isLink ? rows.links() : saved.buffers(page).refs;
    int width = isLink ? saved.shape().keptLinks() : saved.shape().layout().refs();
    for (int i = 0; i < used[page].length; i++) {
      int row = used[page][i];
      int node = edges == 0 ? 0 : rows.edges()[row * edges + field.column()];
      if (node == 0 && field.kind() != Kind.PART) {
        node = leaves.nodeOf(targets[row * width + field.column()], field.isFinal());
      }
      if (node != 0) {
        column.ints()[first + i] = node;
      }
    }
  }

  /** Fills the other columns, and adds the parts. */
  void addPrimitives(PartRows parts) {
    for (int page = 0, row = firstRow; page < used.length; row += used[page++].length) {
      for (Field field : saved.shape().fields()) {
        if (field.kind() == Kind.PART) {
          addParts(field, page, row, parts);
        } else if (!field.kind().isReference()) {
          copy(saved.buffers(page), field, used[page], used[page].length, table, row);
        }
      }
    }
  }

  private void addParts(Field field, int page, int first, PartRows parts) {
    StoredTable partTable = Objects.requireNonNull(partTables.get(field.column()));
    int firstPart = partTable.count();
    int[] nodes = columnOf(table, field).ints();
    int[] holders = new int[used[page].length];
    for (int i = 0; i < holders.length; i++) {
      Object part = saved.link(page << Table.PAGE_BITS | used[page][i], field.column());
      if (part != null && nodes[first + i] == 0) {
        holders[partTable.count() - firstPart] = used[page][i];
        nodes[first + i] = parts.nodeOf(part, partTable);
      }
    }
    for (Field inner : field.inner()) {
      copy(
          saved.buffers(page), inner, holders, partTable.count() - firstPart, partTable, firstPart);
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
