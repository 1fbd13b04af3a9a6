package game;

/** Harmless until a tick calls it. */
final class Ids {
  private static int next;

  static int take() {
    return next++;
  }
}
