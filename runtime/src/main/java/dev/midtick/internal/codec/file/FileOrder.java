package dev.midtick.internal.codec.file;

import dev.midtick.internal.array.Refs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * The order in which a file has the tables of a {@link StoredState}, and the rows of each.
 *
 * <p>Each node that was added has a <em>place</em>, which is never 0. Two places follow each other
 * only if they are neighbours in one table.
 */
public final class FileOrder {
  /** How many places {@link #gather} takes with one copy, if their rows follow each other. */
  private static final int BLOCK = 64;

  private final StoredState state;
  private final List<StoredTable> tables = new ArrayList<>();

  /** By node. */
  final int[] places;

  /** By place, the row in the state. */
  final int[] rows;

  // By table, its first place, and the one after its last.
  private final int[] starts;
  private final int[] ends;

  /** By block of places, whether one has a row that does not follow that of the place before. */
  private final boolean[] hasJump;

  private int[] gathered = {};

  /** Starts with no nodes. The state must have all of its own by now. */
  public FileOrder(StoredState state) {
    this.state = state;
    places = new int[state.limit()];
    starts = new int[state.tables().size()];
    int place = 1;
    for (StoredTable table : state.tables()) {
      starts[table.index()] = place;
      place += table.count() + 1;
    }
    ends = starts.clone();
    rows = new int[place];
    hasJump = new boolean[place / BLOCK + 1];
  }

  /** Returns whether a node has been added. */
  public boolean has(int node) {
    return places[node] != 0;
  }

  /**
   * Puts new nodes, whose rows follow each other, after the others of their table. Returns how many
   * those others are.
   */
  public int add(int firstNode, int count) {
    int table = state.tableIndex(firstNode);
    int first = ends[table];
    int firstRow = state.row(firstNode);
    for (int i = 0; i < count; i++) {
      places[firstNode + i] = first + i;
      rows[first + i] = firstRow + i;
    }
    ends[table] += count;
    hasJump[first / BLOCK] |= rows[first - 1] != firstRow - 1;
    if (first == starts[table]) {
      tables.add(state.table(firstNode));
    }
    return first - starts[table];
  }

  /** Returns the tables, in the order in which they got their first nodes. */
  public List<StoredTable> tables() {
    return tables;
  }

  /** Returns the place of a table's first node. */
  public int start(StoredTable table) {
    return starts[table.index()];
  }

  /** Returns how many nodes of a table have been added. */
  public int count(StoredTable table) {
    return ends[table.index()] - starts[table.index()];
  }

  /** Returns the row of the node in a place. */
  public int row(int place) {
    return rows[place];
  }

  /**
   * Returns a column's cells for {@code count} places from {@code first} on, in an array that may
   * be longer and that the next call overwrites.
   */
  public int[] gather(Column column, int first, int count) {
    int[] cells = column.ints;
    int[] found = Refs.reserve(gathered, count);
    for (int i = 0; i < count; ) {
      int block = (first + i) / BLOCK;
      int end = Math.min(count, (block + 1) * BLOCK - first);
      if (hasJump[block]) {
        for (; i < end; i++) {
          found[i] = cells[rows[first + i]];
        }
      } else {
        System.arraycopy(cells, rows[first + i], found, i, end - i);
        i = end;
      }
    }
    gathered = found;
    return found;
  }

  /** Shows {@code visitor} the nodes, table by table. */
  public void forEach(IntConsumer visitor) {
    for (StoredTable table : tables) {
      for (int place = start(table); place < ends[table.index()]; place++) {
        visitor.accept(table.node(rows[place]));
      }
    }
  }
}
