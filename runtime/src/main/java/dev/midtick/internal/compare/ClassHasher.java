package dev.midtick.internal.compare;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.Layout;
import dev.midtick.internal.snapshot.SavedObjects;
import dev.midtick.internal.snapshot.SavedRows;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.TypeInfo;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds the objects of one class to a {@link GraphHash}, a page and a column at a time. An object's
 * own hash is the sum of each field times a key made from its name, so the order of the fields and
 * of the columns does not matter.
 */
final class ClassHasher {
  /** What an object costs apart from its fields, counted in fields. */
  private static final int WORK_PER_OBJECT = 10;

  private static final long LOW_HALF = 0xFFFFFFFFL;

  private final GraphHash graph;
  private final ValueHashes values;
  private final ContainerHasher containers;
  private final boolean hasContents;
  private final long seed;
  private final Column[] columns;

  /** The key of each link, by column. It is 0 for one that is passed over, and for a part. */
  private final long[] linkKeys;

  private record Column(Kind kind, int index, long key) {}

  ClassHasher(TypeInfo type, GraphHash graph, ValueHashes values, ContainerHasher containers) {
    this.graph = graph;
    this.values = values;
    this.containers = containers;
    hasContents = type.hasContents();
    seed = ValueHashes.text(0, type.name());
    linkKeys = new long[((ClassShape) type.shape()).linkCount()];
    List<Column> hashed = new ArrayList<>();
    for (int slot = 0; slot < type.fields().size(); slot++) {
      Field field = type.fields().get(slot);
      // The enclosing instance has this name under every compiler, and may be a value.
      if (type.isCompared(slot) && !field.name().endsWith("this$0")) {
        long key = ValueHashes.text(seed, field.name()) | 1;
        hashed.add(new Column(field.kind(), field.column(), key));
        if (field.kind() == Kind.LINK) {
          linkKeys[field.column()] = key;
        }
        for (Field inner : field.inner()) {
          if (inner.isCompared()) {
            hashed.add(
                new Column(inner.kind(), inner.column(), ValueHashes.text(key, inner.name()) | 1));
          }
        }
      }
    }
    columns = hashed.toArray(Column[]::new);
  }

  /** Adds one page, and returns how many values that took. */
  long add(SavedState state, SavedObjects table, int page) {
    SavedRows rows = table.rows(page);
    int count = rows.count();
    long[] own = graph.scratch();
    Arrays.fill(own, 0, count, seed);
    Buffers buffers = table.buffers(page);
    Layout layout = buffers.layout();
    for (Column column : columns) {
      int first = column.index;
      long key = column.key;
      switch (column.kind) {
        case BOOLEAN, CHAR, INT -> add(own, count, key, buffers.ints, first, layout.ints());
        case LONG -> add(own, count, key, buffers.longs, first, layout.longs());
        case FLOAT -> add(own, count, key, buffers.floats, first, layout.floats());
        case DOUBLE -> add(own, count, key, buffers.doubles, first, layout.doubles());
        case VALUE, SHARED -> addValues(own, count, key, buffers.refs, first, layout.refs());
        case LINK -> addLeaves(own, key, table, rows, first);
        case PART -> addMissingParts(own, key, table, page, first);
      }
    }
    long work = (long) count * (WORK_PER_OBJECT + columns.length);
    int width = table.edgeWidth();
    int[] ids = rows.ids();
    int[] edges = rows.edges();
    graph.reserve(count * width);
    for (int row = 0; row < count; row++) {
      for (int column = 0; column < width; column++) {
        graph.edge(linkKeys[column] == 0 ? 0 : edges[row * width + column], linkKeys[column]);
      }
      if (hasContents && ids[row] != 0) {
        work += containers.addCollection(state, ids[row], own[row]);
        graph.reserve(count * width);
      } else {
        graph.node(ids[row], own[row]);
      }
    }
    return work;
  }

  private static void add(long[] own, int count, long key, int[] cells, int first, int width) {
    for (int row = 0, i = first; row < count; row++, i += width) {
      own[row] += key * (cells[i] & LOW_HALF);
    }
  }

  private static void add(long[] own, int count, long key, float[] cells, int first, int width) {
    for (int row = 0, i = first; row < count; row++, i += width) {
      own[row] += key * (Float.floatToIntBits(cells[i]) & LOW_HALF);
    }
  }

  private static void add(long[] own, int count, long key, long[] cells, int first, int width) {
    for (int row = 0, i = first; row < count; row++, i += width) {
      own[row] += key * fold(cells[i]);
    }
  }

  private static void add(long[] own, int count, long key, double[] cells, int first, int width) {
    for (int row = 0, i = first; row < count; row++, i += width) {
      own[row] += key * fold(Double.doubleToLongBits(cells[i]));
    }
  }

  /** A product keeps only the low bits, so two changes to high bits alone could cancel. */
  static long fold(long bits) {
    return bits ^ (bits >>> 32);
  }

  private void addValues(
      long[] own, int count, long key, @Nullable Object[] cells, int first, int width) {
    for (int row = 0, i = first; row < count; row++, i += width) {
      own[row] += key * values.of(cells[i]);
    }
  }

  /** Adds the values and shared objects in a link. Null adds nothing, and a node adds an edge. */
  private void addLeaves(long[] own, long key, SavedObjects table, SavedRows rows, int column) {
    int linkWidth = table.shape().keptLinks();
    int edgeWidth = table.edgeWidth();
    @Nullable Object[] links = rows.links();
    int[] edges = rows.edges();
    for (int row = 0; row < rows.count(); row++) {
      Object target = edges[row * edgeWidth + column] == 0 ? links[row * linkWidth + column] : null;
      if (target != null) {
        own[row] += key * values.of(target);
      }
    }
  }

  /** The columns of a part that is null hold zeros, so this tells it from a part of zeros. */
  private static void addMissingParts(
      long[] own, long key, SavedObjects table, int page, int column) {
    int count = table.mayLackPart(column) ? table.rows(page).count() : 0;
    int width = table.shape().keptLinks();
    @Nullable Object[] links = table.rows(page).links();
    for (int row = 0; row < count; row++) {
      Object part =
          column < width
              ? links[row * width + column]
              : table.link(page << Table.PAGE_BITS | row, column);
      own[row] += part == null ? key : 0;
    }
  }
}
