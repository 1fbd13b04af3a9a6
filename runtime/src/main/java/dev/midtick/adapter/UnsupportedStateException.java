package dev.midtick.adapter;

/**
 * Thrown by an adapter that cannot save or create one particular object. Midtick reports the reason
 * as it is, while it reports any other exception as a fault of the adapter.
 */
public final class UnsupportedStateException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes the cause and the fix, as the rest of a sentence: "Midtick cannot save world.grid: ". */
  public UnsupportedStateException(String reason) {
    super(reason);
  }
}
