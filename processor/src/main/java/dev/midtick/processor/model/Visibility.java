package dev.midtick.processor.model;

/** Where generated code can name something. Protected counts as its package. */
public enum Visibility {
  /** Everywhere. */
  PUBLIC,
  /** In its own package. */
  PACKAGE,
  /** Nowhere. */
  PRIVATE;

  /**
   * Returns whether something in the package {@code home} is visible in the package {@code from}.
   */
  public boolean reaches(String home, String from) {
    return this == PUBLIC || (this == PACKAGE && home.equals(from));
  }
}
