package dev.midtick.internal.loop;

/** Why a tick runs. */
public enum TickKind {
  /** The game moves on. The only kind whose calls to the loop all count. */
  REAL,
  /**
   * A match runs a tick again with better input. Its effects play unless an earlier run had them.
   */
  CORRECTED,
  /** A real tick is run again, to seek or to check. The simulation sees it as not predicted. */
  REPEATED,
  /** For the picture only; it will be undone. */
  PREDICTED,
  /** Predicted, but never shown as it is, so it plays no effects. */
  TRIAL;

  /** Returns whether this may be the run that counts. */
  boolean mayBeFinal() {
    return this == REAL || this == CORRECTED;
  }

  /** Returns whether the tick will be undone. */
  public boolean isPredicted() {
    return this == PREDICTED || this == TRIAL;
  }
}
