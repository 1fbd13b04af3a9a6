package dev.midtick.internal.codec.file;

import static dev.midtick.internal.codec.file.ReferenceWriter.NEXT;
import static dev.midtick.internal.codec.file.ReferenceWriter.OTHER;
import static dev.midtick.internal.codec.file.ReferenceWriter.RUN;
import static dev.midtick.internal.codec.file.ReferenceWriter.SAME;
import static dev.midtick.internal.codec.file.ReferenceWriter.WAYS;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import java.io.IOException;
import java.util.Arrays;

/** Reads what {@link ReferenceWriter} wrote, and checks that each leads to a row. */
final class ReferenceReader {
  private static final String WHAT = "a reference";

  /** A method that returns this often is compiled whole, and not from the middle of its loop. */
  private static final int BATCH = 512;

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
      int next = readFewRows(nodes, i, count);
      i = next - i == BATCH ? next : readBatch(nodes, next, count);
    }
    return nodes;
  }

  /**
   * Reads for as long as the references go to one table of a few rows, as those to names and enum
   * constants do. Their ways come in no order, so it takes no branch on them.
   */
  private int readFewRows(int[] nodes, int from, int count) {
    byte[] bytes = in.array();
    int at = in.position();
    int end = at + in.remaining();
    int table = at < end && bytes[at] > 0 ? (bytes[at] - 1) / WAYS : counts.length;
    if (table >= counts.length || counts[table] >= RUN) {
      return from;
    }
    int rows = counts[table];
    int first = firstNodes[table];
    int firstCode = 1 + WAYS * table;
    int row = lastRows[table];
    int i = from;
    for (int last = Math.min(count, from + BATCH); i < last && at < end - 1; i++) {
      int way = bytes[at] - firstCode;
      int isOther = (SAME - way) >> 31;
      int bits = bytes[at + 1] & isOther;
      int next = row + ((bits >> 1 ^ -(bits & 1)) | ((SAME - way) & ~isOther));
      // A difference of 1 stands for a run, for which the table is too short.
      if ((way | (OTHER - way) | bits | next | (rows - 1 - next)) < 0 || bits == Sink.zigzag(1)) {
        break;
      }
      row = next;
      nodes[i] = first + row;
      at += 1 - isOther;
    }
    lastRows[table] = row;
    in.open(bytes, at, end);
    return i;
  }

  /** Returns where it stopped. */
  private int readBatch(int[] nodes, int from, int count) throws IOException {
    byte[] bytes = in.array();
    int at = in.position();
    int end = at + in.remaining();
    int i = from;
    for (int last = Math.min(count, from + BATCH); i < last; ) {
      // Nearly every code takes one byte and every step one or two. The source reads the others.
      int code = at < end ? bytes[at] : -1;
      if (code >= 0 && code <= WAYS * counts.length) {
        at++;
      } else {
        code = in.open(bytes, at, end).varint(WHAT, 0, WAYS * counts.length);
        at = in.position();
      }
      if (code == 0) {
        i++;
        continue;
      }
      int table = (code - 1) / WAYS;
      int way = code - 1 - WAYS * table;
      int step = SAME - way;
      if (way == OTHER && at + 1 < end && (bytes[at] & bytes[at + 1]) >= 0) {
        int bits = bytes[at++];
        bits = bits >= 0 ? bits : (bits & 0x7F) | bytes[at++] << 7;
        step = bits >>> 1 ^ -(bits & 1);
      } else if (way == OTHER) {
        step = (int) in.open(bytes, at, end).signed(WHAT, -Limits.NODES, Limits.NODES);
        at = in.position();
      }
      int row = lastRows[table] + step;
      if (row < 0 || row >= counts[table]) {
        throw outOfTable();
      } else if (way == OTHER && step == 1) {
        readRun(table, row, nodes, i, count);
        i += RUN;
      } else {
        int first = firstNodes[table];
        nodes[i++] = first + row;
        if (way == NEXT) {
          int most = at + Math.min(Math.min(count - i, end - at), counts[table] - 1 - row);
          for (; at < most && bytes[at] == code; at++) {
            nodes[i++] = first + ++row;
          }
        }
        lastRows[table] = row;
      }
    }
    in.open(bytes, at, end);
    return i;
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
