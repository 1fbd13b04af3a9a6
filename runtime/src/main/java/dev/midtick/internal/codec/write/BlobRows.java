package dev.midtick.internal.codec.write;

import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.snapshot.SavedBlobs;
import dev.midtick.internal.type.AdaptedValue;
import dev.midtick.internal.type.UnsavableException;
import java.util.List;
import java.util.Objects;

/** Moves arrays of primitives and adapted values from a snapshot into their tables. */
final class BlobRows {
  private BlobRows() {}

  static void addArrays(StoredState state, SavedBlobs saved) {
    saved.forEach(
        (live, id, row) -> {
          Object array = PrimitiveArrays.ofClass(live.getClass(), PrimitiveArrays.length(live));
          for (int chunk = 0, at = 0; chunk < saved.chunkCount(row); chunk++) {
            PrimitiveArrays.copy(saved.data(row, chunk), 0, array, at, saved.length(row, chunk));
            at += saved.length(row, chunk);
          }
          StoredTable table =
              state.numbers(
                  Objects.requireNonNull(CellType.of(live.getClass().getComponentType())));
          table.first().setList(state.place(id, table), array);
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
          int place = draft.state.place(id, table);
          try {
            AdaptedValue adapter = (AdaptedValue) saved.shape();
            byte[] bytes = adapter.toBytes(saved.data(row, 0));
            table.first().setList(place, bytes);
            if (place == 0) {
              adapter.requireReadable(bytes);
            }
          } catch (UnsavableException e) {
            table.first().setList(place, new byte[0]);
            draft.refusals.put(id, String.valueOf(e.getMessage()));
          }
        });
  }
}
