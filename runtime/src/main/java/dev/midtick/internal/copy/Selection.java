package dev.midtick.internal.copy;

import dev.midtick.internal.graph.Graph;
import dev.midtick.internal.graph.Table;
import dev.midtick.internal.shape.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Some of the objects of one table, with no empty rows between them. */
@SuppressWarnings("ArrayRecordComponent") // Loops run over the arrays; nothing compares selections.
record Selection(Shape shape, int[] ids, Object[] objects) {
  /** Returns one selection for each table of these shapes that has wanted objects. */
  static List<Selection> of(Graph graph, Predicate<Shape> shapes, IntPredicate wanted) {
    List<Selection> selections = new ArrayList<>();
    for (Table table : graph.tables()) {
      int[] ids = shapes.test(table.shape()) ? idsIn(table, wanted) : new int[0];
      if (ids.length > 0) {
        Object[] objects = new Object[ids.length];
        Arrays.setAll(objects, i -> graph.object(ids[i]));
        selections.add(new Selection(table.shape(), ids, objects));
      }
    }
    return selections;
  }

  private static int[] idsIn(Table table, IntPredicate wanted) {
    int[] ids = new int[table.count()];
    int count = 0;
    for (int row = 0; row < table.count(); row++) {
      int id = table.id(row);
      if (id != 0 && wanted.test(id)) {
        ids[count++] = id;
      }
    }
    return Arrays.copyOf(ids, count);
  }
}
