package dev.midtick.internal.type;

/** Thrown by a shape, which knows the cause and the fix. The caller adds the path. */
public final class UnsavableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes the rest of a sentence that starts "Midtick cannot save (path): ". */
  public UnsavableException(String reason) {
    super(reason);
  }
}
