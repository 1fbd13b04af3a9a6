package dev.midtick.internal.blend;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Layout;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.Table;
import org.jspecify.annotations.Nullable;

/** One class's share of a {@link Pose}: which objects were in its table, and a row for each. */
final class PoseRows {
  private final Buffers buffers;
  private @Nullable Object[] objects = {};
  private int count;
  private long membership = -1;

  /** Creates rows for no objects. */
  PoseRows(Layout layout) {
    buffers = new Buffers(layout);
  }

  /** Returns the objects by row. Callers must not change the array. */
  @Nullable Object[] objects() {
    return objects;
  }

  /** Returns the number of rows, empty ones included. */
  int count() {
    return count;
  }

  /** Returns the values. */
  Buffers buffers() {
    return buffers;
  }

  /** Takes over the table's objects. Returns whether they had changed. */
  boolean follow(Table table) {
    return follow(table.objects(), table.count(), table.membership());
  }

  /** Takes over the objects of other rows of the same table. */
  void follow(PoseRows other) {
    follow(other.objects, other.count, other.membership);
  }

  private boolean follow(@Nullable Object[] source, int rows, long stamp) {
    if (membership == stamp) {
      return false;
    }
    objects = Refs.reserve(objects, rows);
    buffers.reserve(rows);
    for (int row = 0; row < Math.max(rows, count); row++) {
      Object object = row < rows ? source[row] : null;
      if (objects[row] != object) {
        objects[row] = object;
        buffers.clearRow(row);
      }
    }
    count = rows;
    membership = stamp;
    return true;
  }

  /** Lets go of all objects. */
  void clear() {
    follow(objects, 0, -1);
  }

  /** Returns whether both are known to hold the same objects, without comparing them. */
  boolean sameMembership(PoseRows other) {
    return membership == other.membership;
  }

  /** Returns whether a row holds an object, and the same one in both. */
  boolean shares(PoseRows other, int row) {
    return row < count
        && row < other.count
        && objects[row] != null
        && objects[row] == other.objects[row];
  }
}
