package game;

/** A cycle through private fields. */
class Dot {
  private Dot other;
  private int steps;

  void step() {
    if (++steps % 5 == 0) {
      Dot next = new Dot();
      next.steps = steps;
      next.other = this;
      other = next;
    }
  }

  String text() {
    return steps + (other == null ? "" : ">" + other.steps + (other.other == this));
  }
}
