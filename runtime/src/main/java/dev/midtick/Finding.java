package dev.midtick;

/**
 * One fault that the {@link Doctor} found. Its {@code toString()} gives a tag, the path, what was
 * seen and the fix.
 */
public interface Finding {
  /**
   * Returns the way from the root to the field, such as {@code bullets[3].pos.x}. It is empty where
   * the finding is about the game as a whole.
   */
  String path();
}
