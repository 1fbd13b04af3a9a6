package dev.midtick.internal.snapshot;

import dev.midtick.internal.Layout;
import org.jspecify.annotations.Nullable;

/** What an {@link SavedState} saved of one table. */
public abstract sealed class SavedTable permits SavedObjects, SavedContainers, SavedBlobs {
  final SavedRows roster;

  SavedTable(Layout layout) {
    roster = new SavedRows(layout);
  }

  /** Returns the objects and their values. */
  public final SavedRows roster() {
    return roster;
  }

  abstract void save();

  /** Saves the roster's objects as they are now, though the table no longer has them. */
  abstract void saveStrays();

  abstract void restore();

  /** Compares the values of a row that holds the same object in a sheet of the same table. */
  abstract boolean sameRow(SavedTable other, int row);

  /** Returns true only if the sheets are equal. It may miss that they are. */
  boolean quicklySame(SavedTable other) {
    return false;
  }

  final boolean sameAs(SavedTable other) {
    if (roster.sameMembership(other.roster) && quicklySame(other)) {
      return true;
    }
    for (int row = 0; row < Math.max(roster.count(), other.roster.count()); row++) {
      Object mine = objectAt(row);
      if (mine != other.objectAt(row) || (mine != null && !sameRow(other, row))) {
        return false;
      }
    }
    return true;
  }

  final boolean isEmpty() {
    for (int row = 0; row < roster.count(); row++) {
      if (objectAt(row) != null) {
        return false;
      }
    }
    return true;
  }

  private @Nullable Object objectAt(int row) {
    return row < roster.count() ? roster.objects()[row] : null;
  }
}
