package dev.midtick.internal.codec.file;

import static dev.midtick.internal.codec.file.ReferenceWriter.OTHER;
import static dev.midtick.internal.codec.file.ReferenceWriter.RUN;
import static dev.midtick.internal.codec.file.ReferenceWriter.SAME;
import static dev.midtick.internal.codec.file.ReferenceWriter.WAYS;

import dev.midtick.internal.bytes.Source;
import java.io.IOException;
import java.util.Arrays;

/** Reads what {@link ReferenceWriter} wrote, and checks that each leads to a row. */
final class ReferenceReader {
  private final Source in;

  // By table.
  private final int[] counts;
  private final int[] firstNodes;
  private final int[] lastRows;

  /** Takes a state whose tables have all their rows. */
  ReferenceReader(StoredState state, Source in) {
    this.in = in;
    counts = state.tables().stream().mapToInt(StoredTable::count).toArray();
    firstNodes = state.tables().stream().mapToInt(table -> table.node(0)).toArray();
    lastRows = new int[counts.length];
    Arrays.fill(lastRows, -1);
  }

  /** Fills the start of an array of zeros, and returns it. */
  int[] read(int[] nodes, int count) throws IOException {
    for (int i = 0; i < count; ) {
      int code = in.varint("a reference", 0, WAYS * counts.length) - 1;
      if (code < 0) {
        i++;
        continue;
      }
      int table = code / WAYS;
      int way = code - WAYS * table;
      int step =
          way == OTHER ? (int) in.signed("a reference", -Limits.NODES, Limits.NODES) : SAME - way;
      int row = lastRows[table] + step;
      if (row < 0 || row >= counts[table]) {
        throw outOfTable();
      } else if (way == OTHER && step == 1) {
        readRun(table, row, nodes, i, count);
        i += RUN;
      } else {
        lastRows[table] = row;
        nodes[i++] = firstNodes[table] + row;
      }
    }
    return nodes;
  }

  private void readRun(int table, int row, int[] nodes, int at, int count) throws IOException {
    if (row + RUN > counts[table] || RUN > count - at) {
      throw outOfTable();
    }
    int first = firstNodes[table] + row;
    for (int i = 0; i < RUN; i++) {
      nodes[at + i] = first + i;
    }
    lastRows[table] = row + RUN - 1;
  }

  private static IOException outOfTable() {
    return new IOException("a reference leads out of its table");
  }
}
