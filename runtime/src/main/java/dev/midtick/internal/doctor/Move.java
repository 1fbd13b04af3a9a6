package dev.midtick.internal.doctor;

/** What one tick did to one field of one object. */
record Move(Quantity from, Quantity to) {
  double length() {
    return from.distanceTo(to);
  }

  /** Returns whether the move is more than rounding. */
  boolean isReal() {
    return length() > from.noise();
  }
}
