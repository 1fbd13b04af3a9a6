package dev.midtick.internal;

import org.jspecify.annotations.Nullable;

/** The links of all objects of one class as they were last seen: one row per object. */
public abstract class Links {
  /** What each link pointed at. */
  protected @Nullable Object[] seen = {};

  /** For the object table. */
  protected Links() {}

  /** Reports what a link points at now. This comparison is all that an unchanged link costs. */
  public final void see(int index, @Nullable Object target) {
    if (seen[index] != target) {
      changed(index, target);
    }
  }

  /** Called for a link that points somewhere new. */
  protected abstract void changed(int index, @Nullable Object target);
}
