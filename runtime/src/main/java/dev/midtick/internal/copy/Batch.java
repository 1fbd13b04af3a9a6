package dev.midtick.internal.copy;

import dev.midtick.internal.graph.Table;
import dev.midtick.internal.shape.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Objects of one shape, each beside the objects that it is copied or blended with. */
@SuppressWarnings(
    "ArrayRecordComponent") // Generated code loops over the arrays; nothing compares batches.
record Batch(Shape shape, int[] ids, Object[] sources, Object[] twins) {
  /** Returns one batch for each table of these shapes that has wanted objects. */
  static List<Batch> of(Twins twins, Predicate<Shape> shapes, IntPredicate wanted) {
    List<Batch> batches = new ArrayList<>();
    for (Table table : twins.graph.tables()) {
      if (!shapes.test(table.shape())) {
        continue;
      }
      int[] ids = new int[table.count()];
      int count = 0;
      for (int row = 0; row < table.count(); row++) {
        int id = table.id(row);
        if (id != 0 && wanted.test(id)) {
          ids[count++] = id;
        }
      }
      if (count > 0) {
        Batch batch =
            new Batch(
                table.shape(), Arrays.copyOf(ids, count), new Object[count], new Object[count]);
        for (int i = 0; i < count; i++) {
          batch.sources[i] = twins.graph.object(ids[i]);
          batch.twins[i] = twins.objects[ids[i]];
        }
        batches.add(batch);
      }
    }
    return batches;
  }
}
