package yard;

/** R8 once crashed on the handle for a private field of its own class. */
class Dot {
  private Dot other;

  Dot next() {
    Dot next = new Dot();
    next.other = this;
    return next;
  }

  int depth() {
    return other == null ? 0 : 1 + other.depth();
  }
}
