package dev.midtick.sample.scene;

import dev.midtick.sample.game.Arena;
import dev.midtick.sample.play.Trace;
import dev.midtick.sample.play.Trace.Point;
import dev.midtick.sample.play.Trace.Sample;
import java.util.function.Function;

/**
 * Draws where one mode shows the ship, against where it is due.
 *
 * @param colour the mode's
 */
public record TracePainter(Trace trace, Arena arena, Ink colour) {
  private static final double RING = 22;

  /** Draws a ring where the ship is due, and a line to it from a ship that is far behind. */
  public void paintRing(Surface pen) {
    Point shown = trace.latest().shown();
    Point due = trace.latest().due();
    double gap = shown.distanceTo(due);
    if (gap > 2 * RING) {
      double angle = Math.atan2(due.y() - shown.y(), due.x() - shown.x());
      pen.stroke(Figure.ray(shown.x(), shown.y(), angle, RING - 4, gap - RING - 2), colour, 5);
    }
    pen.stroke(Figure.circle(due.x(), due.y(), RING), Ink.BRIGHT, 2.5);
  }

  /** Plots the ship's x against time, in a box at the origin. */
  public void paintPlot(Surface plot, double width, double height) {
    plot.fill(Figure.box(0, 0, width, height), Ink.FLOOR);
    plot.stroke(curve(Sample::shown, width, height), colour, 3);
    plot.stroke(curve(Sample::due, width, height), Ink.BRIGHT, 1);
    double now = plotX(trace.latest(), width);
    plot.stroke(Figure.ray(now, 0, Math.PI / 2, 2, height - 2), Ink.EDGE, 1.5);
  }

  /** Sweeps like an oscilloscope: a plot that scrolled would draw the eye from the ships. */
  private Figure curve(Function<Sample, Point> place, double width, double height) {
    return path -> {
      double lastX = Double.POSITIVE_INFINITY;
      for (Sample sample : trace.samples()) {
        double x = plotX(sample, width);
        double y = height * (1 - place.apply(sample).x() / arena.width());
        if (x < lastX) {
          path.moveTo(x, y);
        } else {
          path.lineTo(x, y);
        }
        lastX = x;
      }
    };
  }

  private static double plotX(Sample sample, double width) {
    return 4 + (width - 8) * (sample.time() / Trace.SECONDS % 1);
  }
}
