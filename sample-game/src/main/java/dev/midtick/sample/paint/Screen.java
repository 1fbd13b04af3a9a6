package dev.midtick.sample.paint;

import dev.midtick.sample.game.Arena;
import dev.midtick.sample.game.World;
import dev.midtick.sample.play.Comparison;
import dev.midtick.sample.play.Notice;
import dev.midtick.sample.play.Stage;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;

/**
 * An area of some size, with the layout scaled to fit and centred in it.
 *
 * @param width the area's width in pixels
 * @param height the area's height in pixels
 */
public record Screen(int width, int height) {
  /** The width of the layout before scaling. */
  public static final int WIDTH = 1100;

  /** The height of the layout before scaling. */
  public static final int HEIGHT = 734;

  static final double MARGIN = 22;
  static final double INNER_WIDTH = WIDTH - 2 * MARGIN;
  static final double TOP = 66;
  static final double BOTTOM = 660;

  /** Returns whether Java 2D can draw text here. Slim containers often have no fonts. */
  public static boolean hasFonts() {
    try {
      return Pen.BODY.canDisplay('A');
    } catch (InternalError | LinkageError | RuntimeException e) {
      // Which of these it is depends on the JDK and on what is missing.
      return false;
    }
  }

  /** Runs a world's draw code into a picture that nobody sees. */
  public static void paintUnseen(World world) {
    Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
    GamePainter.paint(new Pen(graphics), world, 0);
    graphics.dispose();
  }

  /** Draws the stage, without the keys at its foot, into a new image of this width. */
  public static BufferedImage photograph(Stage stage, int width) {
    double scale = (double) width / WIDTH;
    int height = (int) ((BOTTOM + MARGIN) * scale);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    paintStage(new Screen(width, height).clear(graphics).at(0, 0, scale), stage);
    graphics.dispose();
    return image;
  }

  /** Draws a frame. */
  public void paint(Graphics2D graphics, Stage stage) {
    Pen pen = clear(graphics).at(left(), top(), scale());
    paintStage(pen, stage);
    if (stage.comparison() != null) {
      ComparisonPainter.markChosen(pen, stage.focus().loop().mode());
    }
    HudPainter.paintFooter(pen, stage);
    Notice notice = stage.files().notice();
    if (notice != null) {
      HudPainter.paintNotice(pen, notice);
    }
  }

  /** Returns the place in the arena that is drawn at a pixel. */
  public Point2D toArena(Point2D pixel, Stage stage) {
    double x = (pixel.getX() - left()) / scale();
    double y = (pixel.getY() - top()) / scale();
    Arena arena = stage.focus().loop().state().arena();
    return stage.comparison() == null
        ? GamePainter.toArena(x, y, arena)
        : ComparisonPainter.toArena(x, y, arena);
  }

  /** Returns the place on a replay's timeline that is above or below a pixel, 0 being its start. */
  public double toProgress(Point2D pixel) {
    return TimelinePainter.progressAt((pixel.getX() - left()) / scale());
  }

  /** Returns whether a pixel is on a replay's timeline, or near enough to mean it. */
  public boolean isOnTimeline(Point2D pixel) {
    double y = (pixel.getY() - top()) / scale() - BOTTOM;
    return y > 0 && y < 44 && Math.abs(toProgress(pixel) - 0.5) < 0.53;
  }

  private static void paintStage(Pen pen, Stage stage) {
    HudPainter.paintHeader(pen, stage);
    Comparison comparison = stage.comparison();
    if (comparison == null) {
      GamePainter.paint(pen, stage.focus(), stage.showsOnionSkin());
    } else {
      ComparisonPainter.paint(pen, comparison, stage.showsOnionSkin());
    }
  }

  private Pen clear(Graphics2D graphics) {
    graphics.setColor(Pen.PAGE);
    graphics.fillRect(0, 0, width, height);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    // Java 2D would otherwise move outlines to whole pixels, which is a stutter of its own.
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    return new Pen(graphics);
  }

  private double scale() {
    return Math.max(0.01, Math.min((double) width / WIDTH, (double) height / HEIGHT));
  }

  private double left() {
    return (width - WIDTH * scale()) / 2;
  }

  private double top() {
    return (height - HEIGHT * scale()) / 2;
  }
}
