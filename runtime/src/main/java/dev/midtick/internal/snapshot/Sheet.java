package dev.midtick.internal.snapshot;

import dev.midtick.internal.Layout;
import org.jspecify.annotations.Nullable;

/** What an {@link Image} saved of one table. */
public abstract sealed class Sheet permits ClassSheet, ContainerSheet, BlobSheet {
  final Roster roster;

  Sheet(Layout layout) {
    roster = new Roster(layout);
  }

  /** Returns the objects and their values. */
  public final Roster roster() {
    return roster;
  }

  abstract void save();

  /** Saves the roster's objects as they are now, though the table no longer has them. */
  abstract void saveStrays();

  abstract void restore();

  /** Compares the values of a row that holds the same object in a sheet of the same table. */
  abstract boolean sameRow(Sheet other, int row);

  /** Returns true only if the sheets are equal. It may miss that they are. */
  boolean quicklySame(Sheet other) {
    return false;
  }

  final boolean sameAs(Sheet other) {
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
