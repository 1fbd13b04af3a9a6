package dev.midtick.internal.snapshot;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Layout;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.Table;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A copy of which objects were in a table's rows, with a row of buffers for each. */
public final class SavedRows {
  private final Buffers buffers;
  private @Nullable Object[] objects = {};
  private int count;
  private long membership = -1;

  /** Creates an empty roster. */
  public SavedRows(Layout layout) {
    buffers = new Buffers(layout);
  }

  /** Returns the objects by row. Callers must not change the array. */
  public @Nullable Object[] objects() {
    return objects;
  }

  /** Returns the number of rows, empty ones included. */
  public int count() {
    return count;
  }

  /** Returns the values. */
  public Buffers buffers() {
    return buffers;
  }

  /** Takes over the table's objects. Returns whether they had changed. */
  public boolean follow(Table table) {
    return follow(table.objects(), table.count(), table.membership());
  }

  /** Takes over the objects of another roster of the same table. */
  public void follow(SavedRows other) {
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

  /** Takes the objects of {@code older} that {@code current}, of the same table, does not share. */
  void followStrays(SavedRows older, @Nullable SavedRows current) {
    Arrays.fill(objects, 0, count, null);
    for (; count > 0; count--) {
      buffers.clearRow(count - 1);
    }
    boolean same = current != null && older.sameMembership(current);
    for (int row = 0; !same && row < older.count; row++) {
      if (older.objects[row] != null && (current == null || !older.shares(current, row))) {
        objects = Refs.reserve(objects, count + 1);
        objects[count++] = older.objects[row];
      }
    }
    buffers.reserve(count);
  }

  /** Lets go of all objects. */
  public void clear() {
    follow(objects, 0, -1);
  }

  /** Returns whether both rosters are known to hold the same objects, without comparing them. */
  public boolean sameMembership(SavedRows other) {
    return membership == other.membership;
  }

  /** Returns whether a row holds an object, and the same one in both rosters. */
  public boolean shares(SavedRows other, int row) {
    return row < count
        && row < other.count
        && objects[row] != null
        && objects[row] == other.objects[row];
  }
}
