package dev.midtick.internal.track;

import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.type.BlobShape;
import org.jspecify.annotations.Nullable;

/** The table of objects that have no links. */
public final class BlobTable extends Table {
  private final BlobShape shape;

  private final boolean holdsArrays;

  BlobTable(Graph graph, BlobShape shape, Class<?> type) {
    super(graph);
    holdsArrays = PrimitiveArrays.isOne(type);
    this.shape = shape;
  }

  @Override
  public BlobShape shape() {
    return shape;
  }

  /** Returns whether the objects are arrays of primitives. */
  public boolean holdsArrays() {
    return holdsArrays;
  }

  @Override
  public int degree(int row) {
    return 0;
  }

  @Override
  public @Nullable Object link(int row, int slot) {
    throw new IndexOutOfBoundsException("No slot " + slot);
  }

  @Override
  public int edge(int row, int slot) {
    throw new IndexOutOfBoundsException("No slot " + slot);
  }

  @Override
  void readLinks(int row) {}

  @Override
  void release(int row) {}

  @Override
  void reserve() {}

  @Override
  void showEdges(int row, EdgeVisitor visitor) {}
}
