package dev.midtick.internal.codec.write;

import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.snapshot.SavedBlobs;
import dev.midtick.internal.type.AdaptedValue;
import dev.midtick.internal.type.UnsavableException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Moves arrays of primitives and adapted values from a snapshot into their tables. */
final class BlobRows {
  private BlobRows() {}

  /** Gives arrays their nodes. They stay empty until {@link #fillArrays}. */
  static void addArrays(Draft draft, SavedBlobs saved) {
    Map<Class<?>, StoredTable> tables = new HashMap<>();
    Function<Class<?>, StoredTable> tableOf =
        type -> draft.state.numbers(Objects.requireNonNull(CellType.of(type.getComponentType())));
    saved.forEach(
        (live, id, row) ->
            draft.assign(id, draft.state.add(tables.computeIfAbsent(live.getClass(), tableOf))));
  }

  static void fillArrays(Draft draft, SavedBlobs saved) {
    saved.forEach(
        (live, id, row) -> {
          Object array = PrimitiveArrays.ofClass(live.getClass(), PrimitiveArrays.length(live));
          for (int chunk = 0, at = 0; chunk < saved.chunkCount(row); chunk++) {
            PrimitiveArrays.copy(saved.data(row, chunk), 0, array, at, saved.length(row, chunk));
            at += saved.length(row, chunk);
          }
          draft.state.setList(draft.nodeOf(id), array);
        });
  }

  static void addAdapted(Draft draft, SavedBlobs saved) {
    StoredTable table =
        draft.state.table(
            Form.ADAPTED,
            draft.types.adapterName(saved.shape()),
            () -> List.of(Column.ofLists(CellType.BYTE)));
    saved.forEach(
        (live, id, row) -> {
          int node = draft.state.add(table);
          draft.assign(id, node);
          try {
            AdaptedValue adapter = (AdaptedValue) saved.shape();
            byte[] bytes = adapter.toBytes(saved.data(row, 0));
            draft.state.setList(node, bytes);
            if (table.count() == 1) {
              adapter.requireReadable(bytes);
            }
          } catch (UnsavableException e) {
            draft.state.setList(node, new byte[0]);
            draft.refusals.put(node, String.valueOf(e.getMessage()));
          }
        });
  }
}
