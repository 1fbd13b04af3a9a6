package dev.midtick.internal.doctor;

/** What one tick did to one field of one object. */
record Move(Quantity from, Quantity to) {
  double length() {
    return from.distanceTo(to);
  }

  /** Returns the change of one of the field's numbers. */
  double step(int i) {
    return to.values[i] - from.values[i];
  }

  /** Returns whether the move is more than rounding. */
  boolean isReal() {
    return length() > from.noise();
  }
}
