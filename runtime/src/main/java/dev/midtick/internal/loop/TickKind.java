package dev.midtick.internal.loop;

/** Why a tick runs. */
public enum TickKind {
  /** The game moves on. The only kind with effects, and whose calls to the loop count. */
  REAL,
  /** A real tick is run again, to seek or to check. The simulation sees it as not predicted. */
  REPEATED,
  /** For the picture only; it will be undone. */
  PREDICTED
}
