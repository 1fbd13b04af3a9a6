package dev.midtick.sample.paint;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.sample.game.Arena;
import dev.midtick.sample.game.World;
import dev.midtick.sample.play.Colours;
import dev.midtick.sample.play.Comparison;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.play.Stage;
import dev.midtick.sample.play.Trace;
import dev.midtick.sample.play.TradeOff;
import dev.midtick.sample.scene.Ink;
import dev.midtick.sample.scene.Surface;
import dev.midtick.sample.scene.TracePainter;
import dev.midtick.sample.scene.WorldPainter;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.util.Locale;

/** Draws a panel per mode: its verdict, its picture, and a plot of the ship against time. */
final class ComparisonPainter {
  private static final int COLUMNS = 3;
  private static final double GAP = 12;
  private static final double WIDTH = (Screen.INNER_WIDTH - GAP * (COLUMNS - 1)) / COLUMNS;
  private static final double HEIGHT = (Screen.BOTTOM - Screen.TOP - GAP) / 2;
  private static final double HEADER = 42;
  private static final double PLOT_HEIGHT = 54;

  private ComparisonPainter() {}

  static void paint(Pen screen, Comparison comparison, boolean onionSkin) {
    for (Mode mode : Stage.MODES) {
      Pen panel = screen.at(left(mode), top(mode), 1);
      Color colour = new Color(Colours.of(mode));
      Game game = comparison.game(mode);
      Trace trace = comparison.trace(mode);
      paintHeader(panel, mode, trace, colour);
      TracePainter traces =
          new TracePainter(trace, game.loop().state().arena(), Ink.of(Colours.of(mode)));
      paintGame(panel, game, traces, onionSkin);
      traces.paintPlot(new PenSurface(panel.at(0, HEIGHT - PLOT_HEIGHT, 1)), WIDTH, PLOT_HEIGHT);
    }
  }

  static void markChosen(Pen screen, Mode mode) {
    screen.stroke(Pen.box(left(mode) - 3, top(mode) - 3, WIDTH + 6, HEIGHT + 6), Pen.EDGE, 1.5);
  }

  /** Returns the place in the arena under a point, in whichever panel that is. */
  static Point2D toArena(double x, double y, Arena arena) {
    double scale = WIDTH / arena.width();
    return new Point2D.Double(
        (x - Screen.MARGIN) % (WIDTH + GAP) / scale,
        ((y - Screen.TOP) % (HEIGHT + GAP) - HEADER) / scale);
  }

  private static double left(Mode mode) {
    return Screen.MARGIN + Stage.MODES.indexOf(mode) % COLUMNS * (WIDTH + GAP);
  }

  private static double top(Mode mode) {
    int row = Stage.MODES.indexOf(mode) / COLUMNS;
    return Screen.TOP + row * (HEIGHT + GAP);
  }

  private static void paintHeader(Pen panel, Mode mode, Trace trace, Color colour) {
    panel.fill(Pen.box(0, 0, WIDTH, HEADER - 2), Pen.fade(colour, 0.14));
    panel.text(mode.name(), 8, 15, Pen.LABEL, Pen.BRIGHT);
    panel.text(TradeOff.of(mode).verdict(), 8, 34, Pen.TITLE.deriveFont(17f), colour);
    panel.textRight(figure("jump", trace.largestStep()), WIDTH - 8, 16, Pen.SMALL, Pen.DIM);
    panel.textRight(figure("gap", trace.largestGap()), WIDTH - 8, 33, Pen.SMALL, Pen.DIM);
  }

  private static String figure(String name, double units) {
    return String.format(Locale.ROOT, "%s %.0f px", name, units);
  }

  private static void paintGame(Pen panel, Game game, TracePainter traces, boolean onionSkin) {
    GameLoop<World> loop = game.loop();
    Arena arena = loop.state().arena();
    Surface pen = PenSurface.inside(arena, panel.at(0, HEADER, WIDTH / arena.width()));
    WorldPainter painter = new WorldPainter(pen);
    loop.render(painter::paint);
    painter.paint(game.sparks());
    if (onionSkin) {
      painter.paintOnionSkin(loop);
    }
    traces.paintRing(pen);
  }
}
