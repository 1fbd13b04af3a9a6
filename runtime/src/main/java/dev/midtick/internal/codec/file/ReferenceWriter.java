package dev.midtick.internal.codec.file;

import dev.midtick.internal.bytes.Sink;

/**
 * Writes references. One is 0 for null. Else it is one more than three times its table's number,
 * plus how its row follows from the last one referred to in that table: {@link #NEXT}, {@link
 * #SAME} or {@link #OTHER}.
 */
final class ReferenceWriter {
  static final int NEXT = 0;
  static final int SAME = 1;

  /**
   * The difference follows. A difference of 1 stands for {@link #RUN} rows, one after the other.
   */
  static final int OTHER = 2;

  /** It is fixed, so that a short file cannot stand for many references. */
  static final int RUN = 32;

  static final int WAYS = 3;

  private static final int BATCH = 512;

  private final StoredState state;
  private final int[] places;
  private final Sink out;

  // By table in the state: its first code, and the place that was last referred to.
  private final int[] firstCodes;
  private final int[] lastPlaces;

  /** The varints of one batch. */
  private final int[] codes = new int[2 * BATCH];

  ReferenceWriter(StoredState state, FileOrder order, Sink out) {
    this.state = state;
    this.out = out;
    places = order.places;
    firstCodes = new int[state.tables().size()];
    lastPlaces = new int[firstCodes.length];
    for (int number = 0; number < order.tables().size(); number++) {
      StoredTable table = order.tables().get(number);
      firstCodes[table.index()] = 1 + WAYS * number;
      lastPlaces[table.index()] = order.start(table) - 1;
    }
  }

  /** Writes the first {@code count} of these nodes. */
  void write(int[] nodes, int count) {
    for (int i = 0; i < count; ) {
      i = writeBatch(nodes, i, count);
    }
  }

  /** Returns where it stopped. */
  private int writeBatch(int[] nodes, int from, int count) {
    int size = 0;
    int table = 0;
    int last = lastPlaces[table];
    int i = from;
    for (int end = Math.min(count, from + BATCH); i < end; i++) {
      int node = nodes[i];
      if (node == 0) {
        codes[size++] = 0;
        continue;
      } else if (state.tableIndex(node) != table) {
        lastPlaces[table] = last;
        table = state.tableIndex(node);
        last = lastPlaces[table];
      }
      if (count - i >= RUN && isRun(nodes, i, last + 1)) {
        codes[size++] = firstCodes[table] + OTHER;
        codes[size++] = Sink.zigzag(1);
        last += RUN;
        i += RUN - 1;
      } else {
        int step = places[node] - last;
        boolean isOther = step >>> 1 != 0;
        codes[size] = firstCodes[table] + (isOther ? OTHER : SAME - step);
        codes[size + 1] = Sink.zigzag(step);
        size += isOther ? 2 : 1;
        last += step;
      }
    }
    lastPlaces[table] = last;
    out.varints(codes, size);
    return i;
  }

  /** Looks at the far end first, which mostly settles it. */
  private boolean isRun(int[] nodes, int from, int firstPlace) {
    if (places[nodes[from + RUN - 1]] != firstPlace + RUN - 1) {
      return false;
    }
    int differences = 0;
    for (int i = 0; i < RUN; i++) {
      differences |= places[nodes[from + i]] ^ (firstPlace + i);
    }
    return differences == 0;
  }
}
