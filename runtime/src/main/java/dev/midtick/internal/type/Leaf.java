package dev.midtick.internal.type;

/** The objects that are never entered. */
public enum Leaf implements Shape {
  /** Immutable: the reference is the value. */
  VALUE,
  /** Not state: only the reference is kept. */
  SHARED,
  /** Neither, and there is no code for it. Saving one is an error. */
  UNKNOWN;

  @Override
  public boolean isNode() {
    return false;
  }
}
