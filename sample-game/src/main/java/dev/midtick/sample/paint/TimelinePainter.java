package dev.midtick.sample.paint;

import dev.midtick.sample.game.Hue;
import dev.midtick.sample.play.Viewer;
import java.util.List;

/** Draws a replay's timeline in the footer. */
final class TimelinePainter {
  static final List<String> HINTS =
      List.of(
          "Click:seek",
          "←→:skip 5 s",
          "↑↓:speed",
          "P:pause",
          ". :step",
          "Backspace:rewind",
          "Tab:mode",
          "F:onion skin",
          "F5:save",
          "F8:clip",
          "Esc:quit");

  private static final double LEFT = 310;
  private static final double WIDTH = 520;

  private TimelinePainter() {}

  static void paint(Pen footer, Viewer viewer) {
    double played = WIDTH * viewer.progress();
    footer.fill(Pen.box(LEFT, 7, WIDTH, 9), Pen.SOLID);
    footer.fill(Pen.box(LEFT, 7, played, 9), Pen.colour(Hue.PLAYER));
    footer.fill(Pen.circle(LEFT + played, 11.5, 8), Pen.BRIGHT);
    footer.textRight(viewer.caption(), Screen.WIDTH - Screen.MARGIN, 16, Pen.SMALL, Pen.BRIGHT);
  }

  /** Returns the place on the timeline at this x of the layout: 0 at its start and 1 at its end. */
  static double progressAt(double x) {
    return (x - LEFT) / WIDTH;
  }
}
