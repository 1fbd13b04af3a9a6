package dev.midtick;

/** One place in which two states differ. Its {@code toString()} gives the path and both values. */
public interface Difference {
  /** Returns the way from the root to the place, such as {@code bullets[3].pos.x}. */
  String path();
}
