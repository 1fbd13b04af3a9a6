package dev.midtick.internal.doctor;

/** Looks for one kind of fault, tick by tick. */
interface Check {
  /** Looks at the next tick. */
  void inspect(ExaminedTick tick);

  /** Reports what could be judged only after the last tick. */
  default void finish() {}
}
