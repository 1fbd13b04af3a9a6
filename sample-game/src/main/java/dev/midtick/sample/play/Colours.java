package dev.midtick.sample.play;

import dev.midtick.Mode;
import dev.midtick.sample.game.Hue;

/** The colours that all renderers use, as {@code 0xRRGGBB}. */
public final class Colours {
  /** The onion skin's previous tick. */
  public static final int PREVIOUS_TICK = 0xff3b3b;

  /** The onion skin's current tick. */
  public static final int CURRENT_TICK = 0x35f06a;

  private static final int[] LATER_SEATS = {0x7dff7a, 0xffffff, 0x7f95ff};

  private Colours() {}

  /** Returns the colour of a seat's ship. */
  public static int ofSeat(int seat) {
    return seat == 0 ? of(Hue.PLAYER) : LATER_SEATS[seat - 1];
  }

  /** Returns the colour of a thing in the game. */
  public static int of(Hue hue) {
    return switch (hue) {
      case PLAYER -> 0x4fd8ff;
      case SHOT -> 0xfff1a8;
      case CHASER -> 0xff5fa2;
      case CHARGER -> 0xffa23e;
      case GUNNER -> 0xc08bff;
      case SPLITTER -> 0xe3e04a;
      case PICKUP -> 0x6bf0c0;
    };
  }

  /** Returns the colour of a mode's verdict. */
  public static int of(Mode mode) {
    return switch (mode) {
      case VARIABLE -> 0xb9a5f5;
      case FIXED -> 0xff6b6b;
      case INTERPOLATE -> 0xffc24b;
      case RENDER_TICK, ACCUMULATED_RENDER_TICK, LOOK_AHEAD -> 0x5fe39a;
    };
  }
}
