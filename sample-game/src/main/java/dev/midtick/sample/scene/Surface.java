package dev.midtick.sample.scene;

/** What a renderer must be able to draw. */
public interface Surface {
  /** Covers a rectangle at the origin with the floor, ruled with thin lines {@code step} apart. */
  void floor(double width, double height, int step);

  /** Fills an outline. */
  void fill(Figure figure, Ink ink);

  /** Draws along an outline, with round ends and corners. */
  void stroke(Figure figure, Ink ink, double width);

  /** Writes a few small bold letters, centred on a point of their baseline. */
  void label(String text, double x, double y, Ink ink);

  /** Draws along an outline, with a halo. */
  default void glow(Figure figure, Ink ink, double width) {
    stroke(figure, ink.fade(0.16), width + 6);
    stroke(figure, ink, width);
  }
}
