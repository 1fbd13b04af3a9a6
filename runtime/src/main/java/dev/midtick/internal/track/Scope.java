package dev.midtick.internal.track;

/** What a {@link Graph} is for, which decides the objects that it holds. */
public enum Scope {
  /** All state, the static fields too. Parts are saved with their holders, so they are left out. */
  SNAPSHOT,
  /** All state below the root, parts included. */
  COPY_SOURCE,
  /** As {@link #COPY_SOURCE}, but an unknown object is no error: it is about to be replaced. */
  COPY_TARGET,
  /** The objects with blended fields, and those on the way to them. */
  BLEND;

  boolean hasStatics() {
    return this == SNAPSHOT || this == BLEND;
  }

  boolean isStrict() {
    return this == SNAPSHOT || this == COPY_SOURCE;
  }
}
