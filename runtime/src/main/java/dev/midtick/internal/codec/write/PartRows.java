package dev.midtick.internal.codec.write;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.Field;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.snapshot.SavedRows;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Moves parts from their holders' rows into rows of their own. A snapshot has no ids for parts, so
 * only identity shows an alias. Most have none, which {@link HashSieve} shows without a lookup.
 */
final class PartRows {
  private final Draft draft;
  private final List<Run> runs = new ArrayList<>();

  /** The nodes of the parts that may recur. */
  private final IdentityHashMap<Object, Integer> nodes = new IdentityHashMap<>();

  private final int[] places = new int[Table.PAGE_ROWS];

  /** The identity hashes of each run's parts, with 0 for null, and then those of other objects. */
  private int[] hashes = {};

  /**
   * The parts in one field of one page.
   *
   * @param start where their hashes start
   */
  private record Run(ClassRows holders, UsedRows used, Field field, StoredTable table, int start) {}

  PartRows(Draft draft) {
    this.draft = draft;
  }

  /** Adds the parts of all classes, given the objects that {@link #find} may be asked for. */
  void addAll(List<ClassRows> classes, Set<Object> wanted) {
    Map<StoredTable, Integer> most = new HashMap<>();
    int count = 0;
    for (ClassRows rows : classes) {
      for (UsedRows used : rows.pages) {
        for (Map.Entry<Field, StoredTable> part : rows.partTables.entrySet()) {
          runs.add(new Run(rows, used, part.getKey(), part.getValue(), count));
          most.merge(part.getValue(), used.count(), Integer::sum);
          count += used.count();
        }
      }
    }
    most.forEach(StoredTable::reserve);

    // A part may also be a constant, or have a row already because a list holds it.
    List<Object> others = new ArrayList<>();
    IntStack ids = new IntStack();
    for (ClassRows rows : classes) {
      if (most.containsKey(rows.table())) {
        rows.saved.forEach(
            (object, id, row) -> {
              others.add(object);
              ids.push(id);
            });
      }
    }
    others.addAll(wanted);

    BitSet mayRecur = findRecurring(count, others);
    for (int i = 0; i < ids.size(); i++) {
      if (mayRecur.get(count + i)) {
        nodes.put(others.get(i), draft.nodeOf(ids.get(i)));
      }
    }
    addParts(mayRecur);
  }

  private void addParts(BitSet mayRecur) {
    int next = mayRecur.nextSetBit(0);
    for (Run run : runs) {
      int[] cells = ClassRows.columnOf(run.holders.table(), run.field).ints();
      for (;
          next >= 0 && next < run.start + run.used.count();
          next = mayRecur.nextSetBit(next + 1)) {
        addRecurring(run, next - run.start, cells);
      }
      addRest(run, cells);
    }
  }

  private BitSet findRecurring(int count, List<Object> others) {
    hashes = new int[count + others.size()];
    runs.forEach(this::hash);
    for (int i = 0; i < others.size(); i++) {
      hashes[count + i] = hashOf(others.get(i));
    }
    return HashSieve.recurring(hashes);
  }

  private void hash(Run run) {
    SavedRows rows = run.holders.saved.rows(run.used.page());
    ClassShape shape = run.holders.saved.shape();
    int column = run.field.column();
    int width = shape.keptLinks();
    ClassAccessor owner = shape.linkOwner(column);
    @Nullable Object[] links = rows.links();
    @Nullable Object[] holders = rows.objects();
    int[] used = run.used.rows();
    int[] out = hashes;
    for (int i = 0, start = run.start, count = run.used.count(); i < count; i++) {
      out[start + i] =
          hashOf(
              column < width
                  ? links[used[i] * width + column]
                  : owner.link(Objects.requireNonNull(holders[used[i]]), column));
    }
  }

  private static int hashOf(@Nullable Object part) {
    return part == null ? 0 : System.identityHashCode(part) | Integer.MIN_VALUE;
  }

  private void addRecurring(Run run, int i, int[] cells) {
    if (cells[run.used.first() + i] == 0) {
      int row = run.used.rows()[i];
      Object part =
          run.holders.saved.link(run.used.page() << Table.PAGE_BITS | row, run.field.column());
      cells[run.used.first() + i] = nodes.computeIfAbsent(part, unused -> addOne(run, row));
    }
  }

  private int addOne(Run run, int row) {
    int node = draft.state.add(run.table);
    copy(run, new int[] {row}, 1, draft.state.row(node));
    return node;
  }

  private void addRest(Run run, int[] cells) {
    int first = run.used.first();
    int count = 0;
    for (int i = 0; i < run.used.count(); i++) {
      if (hashes[run.start + i] != 0 && cells[first + i] == 0) {
        places[count++] = i;
      }
    }
    int firstPart = draft.state.addRows(run.table, count);
    if (count == run.used.count()) {
      run.table.copyNodes(firstPart, count, cells, first);
      copy(run, run.used.rows(), count, firstPart);
      return;
    }
    for (int part = 0; part < count; part++) {
      cells[first + places[part]] = run.table.node(firstPart + part);
      places[part] = run.used.rows()[places[part]];
    }
    copy(run, places, count, firstPart);
  }

  /** Copies the parts in the first {@code count} of these rows of the page. */
  private static void copy(Run run, int[] rows, int count, int firstPart) {
    Buffers page = run.holders.saved.buffers(run.used.page());
    for (Field inner : run.field.inner()) {
      ClassRows.copy(page, inner, rows, count, run.table, firstPart);
    }
  }

  /** Returns the node of one of the wanted objects if it is a part, and else 0. */
  int find(Object object) {
    return nodes.getOrDefault(object, 0);
  }
}
