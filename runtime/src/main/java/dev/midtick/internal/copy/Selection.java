package dev.midtick.internal.copy;

import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** Some of the objects of one table, with no empty rows between them. */
@SuppressWarnings("ArrayRecordComponent") // Loops run over the arrays; nothing compares selections.
record Selection(Table table, int[] rows, int[] ids, Object[] objects) {
  /** Returns one selection for each table of these shapes, less the objects that are left out. */
  static List<Selection> of(Graph graph, Predicate<Shape> shapes, boolean[] leftOutById) {
    List<Selection> selections = new ArrayList<>();
    for (Table table : graph.tables()) {
      int[] rows = shapes.test(table.shape()) ? rowsIn(table, leftOutById) : new int[0];
      if (rows.length > 0) {
        selections.add(of(table, rows));
      }
    }
    return selections;
  }

  private static Selection of(Table table, int[] rows) {
    int[] ids = new int[rows.length];
    Object[] objects = new Object[rows.length];
    for (int i = 0; i < rows.length; i++) {
      ids[i] = table.id(rows[i]);
      objects[i] = Objects.requireNonNull(table.objects()[rows[i]]);
    }
    return new Selection(table, rows, ids, objects);
  }

  private static int[] rowsIn(Table table, boolean[] leftOutById) {
    int[] rows = new int[table.count()];
    int count = 0;
    // With no branch, since spawns and removals leave empty rows where no processor foresees them.
    for (int row = 0; row < rows.length; row++) {
      int id = table.id(row);
      rows[count] = row;
      count += Math.min(id, leftOutById[id] ? 0 : 1);
    }
    return Arrays.copyOf(rows, count);
  }

  Shape shape() {
    return table.shape();
  }
}
