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
  private record Run(ClassRows holders, UsedRows used, Field field, StoredTable table, int start) {
    int[] cells() {
      return ClassRows.columnOf(holders.table(), field).ints();
    }
  }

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
    for (Run run : runs) {
      addRecurring(run, mayRecur.get(run.start, run.start + run.used.count()));
      addRest(run);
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
    int[] used = run.used.rows();
    if (column < width) {
      for (int i = 0; i < run.used.count(); i++) {
        hashes[run.start + i] = hashOf(rows.links()[used[i] * width + column]);
      }
      return;
    }
    ClassAccessor owner = shape.linkOwner(column);
    for (int i = 0; i < run.used.count(); i++) {
      Object holder = Objects.requireNonNull(rows.objects()[used[i]]);
      hashes[run.start + i] = hashOf(owner.link(holder, column));
    }
  }

  private static int hashOf(@Nullable Object part) {
    return part == null ? 0 : System.identityHashCode(part) | Integer.MIN_VALUE;
  }

  private void addRecurring(Run run, BitSet mayRecur) {
    int[] cells = run.cells();
    for (int i = mayRecur.nextSetBit(0); i >= 0; i = mayRecur.nextSetBit(i + 1)) {
      int row = run.used.rows()[i];
      if (cells[run.used.first() + i] == 0) {
        cells[run.used.first() + i] =
            nodes.computeIfAbsent(
                run.holders.saved.link(
                    run.used.page() << Table.PAGE_BITS | row, run.field.column()),
                part -> addOne(run, row));
      }
    }
  }

  private int addOne(Run run, int row) {
    int node = draft.state.add(run.table);
    places[0] = row;
    copy(run, 1, draft.state.row(node));
    return node;
  }

  private void addRest(Run run) {
    int[] cells = run.cells();
    int first = run.used.first();
    int count = 0;
    for (int i = 0; i < run.used.count(); i++) {
      if (hashes[run.start + i] != 0 && cells[first + i] == 0) {
        places[count++] = i;
      }
    }
    int firstPart = draft.state.addRows(run.table, count);
    for (int part = 0; part < count; part++) {
      cells[first + places[part]] = run.table.node(firstPart + part);
      places[part] = run.used.rows()[places[part]];
    }
    copy(run, count, firstPart);
  }

  /** Copies the parts from the page's rows in {@link #places}. */
  private void copy(Run run, int count, int firstPart) {
    Buffers page = run.holders.saved.buffers(run.used.page());
    for (Field inner : run.field.inner()) {
      ClassRows.copy(page, inner, places, count, run.table, firstPart);
    }
  }

  /** Returns the node of one of the wanted objects if it is a part, and else 0. */
  int find(Object object) {
    return nodes.getOrDefault(object, 0);
  }
}
