package dev.midtick.internal.doctor;

/** Tells a fast move from a leap: only the first passes through the places in between. */
final class Continuity {
  private static final int HALVINGS = 10;

  /** A position within this share of a move's end is at that end. */
  private static final double NEAR = 0.25;

  private Continuity() {}

  /** Returns whether a tick of some other length makes only a part of the move, or more of it. */
  static boolean isGradual(Move move, ExaminedTick tick) {
    double tooShort = 0;
    double longEnough = 1;
    for (int i = 0; i < HALVINGS; i++) {
      double share = (tooShort + longEnough) / 2;
      Quantity end = tick.predict(move, 1, share);
      double done = end == null ? 0 : end.distanceTo(move.from()) / move.length();
      double left = end == null ? 1 : end.distanceTo(move.to()) / move.length();
      if (done < NEAR) {
        tooShort = share;
      } else if (left < NEAR || done + left > 1.5) {
        longEnough = share;
      } else {
        return true;
      }
    }
    // A dash that a timer starts late in the tick is all or nothing, but still goes by dt.
    Quantity further = tick.predict(move, 1, 1.25);
    double extra = further == null ? 0 : further.distanceTo(move.to()) / move.length();
    return extra > 0.1 && extra < 0.6;
  }
}
