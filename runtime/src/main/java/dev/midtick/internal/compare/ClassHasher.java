package dev.midtick.internal.compare;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.snapshot.SavedObjects;
import dev.midtick.internal.snapshot.SavedRows;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.TypeInfo;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Adds the objects of one class to a {@link GraphHash}, a page at a time. An object's own hash is
 * the sum of each field times a key made from its name, so the order of the fields and of the
 * columns does not matter.
 */
final class ClassHasher {
  /** What an object costs apart from its fields, counted in fields. */
  private static final int WORK_PER_OBJECT = 10;

  private final GraphHash graph;
  private final ValueHashes values;
  private final ContainerHasher containers;
  private final boolean hasContents;
  private final long seed;
  private int workPerObject = WORK_PER_OBJECT;

  // The key of each column. It is 0 for one that is passed over.
  private final long[] intKeys;
  private final long[] longKeys;
  private final long[] floatKeys;
  private final long[] doubleKeys;
  private final long[] valueKeys;
  private final long[] linkKeys;
  private final long[] partKeys;

  ClassHasher(TypeInfo type, GraphHash graph, ValueHashes values, ContainerHasher containers) {
    this.graph = graph;
    this.values = values;
    this.containers = containers;
    hasContents = type.hasContents();
    seed = ValueHashes.text(0, type.name());
    ClassShape shape = (ClassShape) type.shape();
    intKeys = new long[shape.layout().ints()];
    longKeys = new long[shape.layout().longs()];
    floatKeys = new long[shape.layout().floats()];
    doubleKeys = new long[shape.layout().doubles()];
    valueKeys = new long[shape.layout().refs()];
    linkKeys = new long[shape.linkCount()];
    partKeys = new long[shape.linkCount()];
    for (int slot = 0; slot < type.fields().size(); slot++) {
      Field field = type.fields().get(slot);
      // The enclosing instance has this name under every compiler, and may be a value.
      if (type.isCompared(slot) && !field.name().endsWith("this$0")) {
        addKeys(seed, field);
      }
    }
  }

  private void addKeys(long ofHolder, Field field) {
    long key = ValueHashes.text(ofHolder, field.name()) | 1;
    long[] keys =
        switch (field.kind()) {
          case BOOLEAN, CHAR, INT -> intKeys;
          case LONG -> longKeys;
          case FLOAT -> floatKeys;
          case DOUBLE -> doubleKeys;
          case VALUE, SHARED -> valueKeys;
          case LINK -> linkKeys;
          case PART -> partKeys;
        };
    keys[field.column()] = key;
    workPerObject++;
    field.inner().stream().filter(Field::isCompared).forEach(inner -> addKeys(key, inner));
  }

  /** Adds one page, and returns how many values that took. */
  long add(SavedState state, SavedObjects table, int page) {
    SavedRows rows = table.rows(page);
    int count = rows.count();
    long[] own = graph.scratch();
    Arrays.fill(own, 0, count, seed);
    Buffers buffers = table.buffers(page);
    PrimitiveSums.addRows(own, count, intKeys, buffers.ints);
    PrimitiveSums.addRows(own, count, longKeys, buffers.longs);
    PrimitiveSums.addRows(own, count, floatKeys, buffers.floats);
    PrimitiveSums.addRows(own, count, doubleKeys, buffers.doubles);
    addValues(own, count, buffers.refs);
    for (int column = 0; column < linkKeys.length; column++) {
      if (linkKeys[column] != 0) {
        addLeaves(own, linkKeys[column], table, rows, column);
      } else if (partKeys[column] != 0) {
        addMissingParts(own, partKeys[column], table, page, column);
      }
    }
    long work = (long) count * workPerObject;
    int width = table.edgeWidth();
    int[] ids = rows.ids();
    int[] edges = rows.edges();
    graph.reserve(count * width);
    for (int row = 0; row < count; row++) {
      for (int column = 0; column < width; column++) {
        // A part has an edge only if it is of a subclass, which may add fields.
        long key = linkKeys[column] | partKeys[column];
        graph.edge(key == 0 ? 0 : edges[row * width + column], key);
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

  private void addValues(long[] own, int count, @Nullable Object[] cells) {
    for (int column = 0; column < valueKeys.length; column++) {
      long key = valueKeys[column];
      for (int row = 0, i = column; key != 0 && row < count; row++, i += valueKeys.length) {
        own[row] += key * values.of(cells[i]);
      }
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
