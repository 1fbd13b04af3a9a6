package dev.midtick.sample.web;

import dev.midtick.GameLoop;
import dev.midtick.sample.play.TradeOff;
import dev.midtick.sample.play.Viewer;

/** The line that says what to look for. Each fits three lines of a phone. */
final class Advice {
  /** From this many ticks in a real second, few eyes can tell the modes apart. */
  private static final int TOO_FAST = 25;

  private Advice() {}

  static String on(Session session) {
    GameLoop<?> loop = session.loop();
    Viewer viewer = session.viewer();
    if (viewer != null) {
      return onReplay(viewer);
    } else if (session.showsOnionSkin()) {
      return "Red is the previous tick and green the latest. INTERPOLATE draws between them;"
          + " RENDER_TICK draws ahead of green.";
    } else if (session.comparison() == null) {
      return TradeOff.of(loop.mode()).line() + " Lower the tick rate and change modes to feel it.";
    } else if (loop.tickRate() * loop.timeScale() >= TOO_FAST) {
      return "At this rate the modes look alike. Lower the time scale: the stutter and the lag are"
          + " still there.";
    } else if (session.isScripted()) {
      return "The white ring is where the ship should be. FIXED jumps, INTERPOLATE trails it, and"
          + " RENDER_TICK stays inside.";
    }
    return "You fly all six. Turn sharply, and see which ships stay in their rings. Side by side"
        + " starts the demo again.";
  }

  private static String onReplay(Viewer viewer) {
    if (viewer.hasDiverged()) {
      return "This game differs from the recorded one: a checksum did not match.";
    } else if (viewer.progress() < 1) {
      return "A replay holds input, not pictures: the game runs again, and is checked against the"
          + " recorded checksums.";
    }
    return "The replay is over, and every checksum matched. Drag the position to see it again, or"
        + " go back to Play.";
  }
}
