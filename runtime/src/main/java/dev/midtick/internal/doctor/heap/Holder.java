package dev.midtick.internal.doctor.heap;

/** Why no snapshot saves a place: the kind of the first step on the way that leaves the state. */
public enum Holder {
  /** A static field of the game. */
  STATIC,
  /** A static field of a library. */
  LIBRARY_STATIC,
  /** An enum constant. */
  ENUM,
  /** A shared field or type. */
  SHARED,
  /** A transient field of the game. */
  TRANSIENT,
  /** A library's field that is transient or that a rule leaves out, of an object in the state. */
  LIBRARY_FIELD,
  /** A lambda or an anonymous class in the state. */
  CLOSURE,
  /** The simulation. */
  SIMULATION
}
