package dev.midtick.internal.codec.write;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.codec.names.Makers;
import dev.midtick.internal.codec.names.Recipes;
import dev.midtick.internal.copy.ConstructorBypass;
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
  private final StoredState state;
  private final StoredTable table;
  private final Makers makers;
  private final Recipes recipes;
  private final int firstRow;

  /** By page, the rows that are not empty. */
  private final int[][] used;

  /** The tables of the parts, by the column of their link. */
  private final Map<Integer, StoredTable> partTables = new HashMap<>();

  /** By the same column, then page and used row: a part's identity hash with the sign set, or 0. */
  private final Map<Integer, int[][]> partHashes = new HashMap<>();

  ClassRows(Draft draft, SavedObjects saved, ObjectNodes objects) {
    this.saved = saved;
    state = draft.state;
    table = draft.tableOf(saved.shape());
    makers = draft.names.makers();
    recipes = draft.names.recipes();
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
    if (!TableProbing.isKnown(saved)) {
      draft.unknownProbing.add(table);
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
    for (Field field : makers.unsavedFinals(saved.shape())) {
      addUnsaved(field, leaves);
    }
  }

  /** What no file can hold is left out. The field is then empty, and the loader says so. */
  private void addUnsaved(Field field, LeafNodes leaves) {
    Column column = columnOf(table, field);
    saved.forEach(
        (object, id, row) -> {
          Object held = ConstructorBypass.get(field, object);
          column.set(state.row(id), leaves.wholeLeafOf(held));
        });
  }

  private void addReferences(Field field, int page, Column column, int first, LeafNodes leaves) {
    SavedRows rows = saved.rows(page);
    boolean isLink = field.kind().isLink();
    int edges = isLink && field.column() < saved.edgeWidth() ? saved.edgeWidth() : 0;
    if (field.kind() == Kind.PART && edges == 0) {
      return;
    }
    @Nullable Object[] targets = isLink ? rows.links() : saved.buffers(page).refs;
    boolean isInLibrary = recipes.isLibrarys(saved.shape(), field);
    int width = isLink ? saved.shape().keptLinks() : saved.shape().layout().refs();
    for (int i = 0; i < used[page].length; i++) {
      int row = used[page][i];
      int node = edges == 0 ? 0 : rows.edges()[row * edges + field.column()];
      if (node == 0 && field.kind() != Kind.PART) {
        node = leaves.nodeOf(targets[row * width + field.column()], field.isFinal(), isInLibrary);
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

  /** Tells {@code parts} the identity hash of each part. */
  void countParts(PartRows parts) {
    partTables.keySet().forEach(column -> partHashes.put(column, new int[used.length][]));
    for (int page = 0; page < used.length; page++) {
      for (Map.Entry<Integer, int[][]> link : partHashes.entrySet()) {
        int column = link.getKey();
        int[] hashes = new int[used[page].length];
        for (int i = 0; i < hashes.length; i++) {
          Object part = saved.link(page << Table.PAGE_BITS | used[page][i], column);
          if (part != null) {
            hashes[i] = System.identityHashCode(part) | Integer.MIN_VALUE;
            parts.count(hashes[i]);
          }
        }
        link.getValue()[page] = hashes;
      }
    }
  }

  private void addParts(Field field, int page, int first, PartRows parts) {
    StoredTable partTable = Objects.requireNonNull(partTables.get(field.column()));
    int[] hashes = Objects.requireNonNull(partHashes.get(field.column()))[page];
    int[] nodes = columnOf(table, field).ints();
    int[] holders = new int[hashes.length];
    int count = 0;
    for (int i = 0; i < hashes.length; i++) {
      if (hashes[i] != 0 && nodes[first + i] == 0) {
        int fresh = state.limit() + count;
        int node = fresh;
        if (parts.mayRecur(hashes[i])) {
          Object part = saved.link(page << Table.PAGE_BITS | used[page][i], field.column());
          node = parts.nodeOf(Objects.requireNonNull(part), fresh);
        }
        nodes[first + i] = node;
        holders[count] = used[page][i];
        count += node == fresh ? 1 : 0;
      }
    }
    int firstPart = partTable.count();
    state.addAll(partTable, count);
    for (Field inner : field.inner()) {
      copy(saved.buffers(page), inner, holders, count, partTable, firstPart);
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
