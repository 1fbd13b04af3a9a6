package dev.midtick.internal.codec.write;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.array.Hashes;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.type.ClassShape;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/** Gives nodes to immutable records, one to all that are equal. A chain may be of any length. */
final class ValueRecords {
  private static final int[] FIRST_ROW = {0};

  private final Draft draft;
  private final LeafNodes leaves;
  private final IdentityHashMap<Object, Integer> nodes = new IdentityHashMap<>();
  private final Map<ByteBuffer, Integer> byContents = new HashMap<>();
  private final IdentityHashMap<ClassShape, Scratch> scratches = new IdentityHashMap<>();
  private final ArrayDeque<Object> pending = new ArrayDeque<>();

  private record Scratch(ClassShape shape, StoredTable table, Buffers row) {}

  ValueRecords(Draft draft, LeafNodes leaves) {
    this.draft = draft;
    this.leaves = leaves;
  }

  int nodeOf(Object outermost) {
    if (!nodes.containsKey(outermost)) {
      pending.push(outermost);
    }
    while (!nodes.containsKey(outermost)) {
      Object record = pending.element();
      if (nodes.containsKey(record)) {
        pending.pop();
        continue;
      }
      Scratch scratch = read(record);
      if (!awaitsInner(scratch.row)) {
        nodes.put(pending.pop(), add(scratch));
      }
    }
    return nodes.getOrDefault(outermost, 0);
  }

  private Scratch read(Object record) {
    Scratch scratch =
        scratches.computeIfAbsent(
            (ClassShape) draft.types.shapeOf(record),
            shape -> new Scratch(shape, draft.tableOf(shape), new Buffers(shape.layout())));
    scratch.row.reserve(1);
    scratch.shape.save(new Object[] {record}, 1, scratch.row);
    return scratch;
  }

  private boolean awaitsInner(Buffers row) {
    int waiting = pending.size();
    for (Object inner : row.refs) {
      if (inner != null
          && draft.types.shapeOf(inner) instanceof ClassShape shape
          && !shape.isNode()
          && !nodes.containsKey(inner)) {
        pending.push(inner);
      }
    }
    return pending.size() > waiting;
  }

  /** Fills the row after the table's last, and keeps it unless an equal one is there. */
  private int add(Scratch scratch) {
    StoredTable table = scratch.table;
    table.reserve(1);
    int row = table.count();
    ByteBuffer contents = ByteBuffer.allocate(Long.BYTES * (1 + table.columns().length));
    contents.putLong(table.index());
    for (Field field : scratch.shape.fields()) {
      Column column = ClassRows.columnOf(table, field);
      if (field.kind().isReference()) {
        column.set(row, leaves.nodeOf(scratch.row.ref(0, field.column()), false));
      } else {
        ClassRows.copy(scratch.row, field, FIRST_ROW, 1, table, row);
      }
      contents.putLong(Hashes.mix(0, column.cell(row)));
    }
    // Android lacks the override that returns a ByteBuffer.
    ((Buffer) contents).flip();
    return byContents.computeIfAbsent(contents, unused -> draft.state.add(table));
  }
}
