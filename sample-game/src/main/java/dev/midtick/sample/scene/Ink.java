package dev.midtick.sample.scene;

import dev.midtick.sample.game.Hue;
import dev.midtick.sample.play.Colours;

/**
 * A colour to draw with.
 *
 * @param rgb as {@code 0xRRGGBB}
 * @param opacity from 0 to 1
 */
public record Ink(int rgb, double opacity) {
  /** The arena's floor. */
  public static final Ink FLOOR = of(0x111729);

  /** The lines on the floor. */
  public static final Ink GRID = of(0x19213a);

  /** The inside of a wall. */
  public static final Ink SOLID = of(0x232e52);

  /** The edge of a wall. */
  public static final Ink EDGE = of(0x46598f);

  /** Nearly white. */
  public static final Ink BRIGHT = of(0xf0f4ff);

  /** Returns an opaque colour. */
  public static Ink of(int rgb) {
    return new Ink(rgb, 1);
  }

  /** Returns the colour of a thing in the game. */
  public static Ink of(Hue hue) {
    return of(Colours.of(hue));
  }

  /** Returns the same colour at another opacity. */
  public Ink fade(double opacity) {
    return new Ink(rgb, Math.max(0, Math.min(1, opacity)));
  }
}
