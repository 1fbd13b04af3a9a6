package dev.midtick.sample.paint;

import dev.midtick.sample.game.Hue;
import dev.midtick.sample.scene.Ink;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;

/** The few strokes that every picture here is made of. */
record Pen(Graphics2D graphics) {
  static final Color PAGE = new Color(0x0a0d16);
  static final Color FLOOR = colour(Ink.FLOOR);
  static final Color GRID = colour(Ink.GRID);
  static final Color SOLID = colour(Ink.SOLID);
  static final Color EDGE = colour(Ink.EDGE);
  static final Color DIM = new Color(0x93a0c4);
  static final Color BRIGHT = colour(Ink.BRIGHT);

  static final Font SMALL = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
  static final Font BODY = new Font(Font.SANS_SERIF, Font.PLAIN, 14);
  static final Font LABEL = new Font(Font.SANS_SERIF, Font.BOLD, 13);
  static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 20);
  static final Font BANNER = new Font(Font.SANS_SERIF, Font.BOLD, 44);

  static Color colour(Ink ink) {
    return fade(new Color(ink.rgb()), ink.opacity());
  }

  static Color colour(Hue hue) {
    return colour(Ink.of(hue));
  }

  static Color fade(Color colour, double opacity) {
    int alpha = (int) (255 * Math.max(0, Math.min(1, opacity)));
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), alpha);
  }

  static Shape circle(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  static Shape box(double left, double top, double width, double height) {
    return new RoundRectangle2D.Double(left, top, width, height, 8, 8);
  }

  /** Returns a pen with a new origin and scale, leaving this one as it is. */
  Pen at(double x, double y, double scale) {
    Graphics2D moved = (Graphics2D) graphics.create();
    moved.translate(x, y);
    moved.scale(scale, scale);
    return new Pen(moved);
  }

  /** Returns a pen with no antialiasing, which is much faster over large areas. */
  Pen crisp() {
    Pen crisp = at(0, 0, 1);
    crisp.graphics.setRenderingHint(
        RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
    return crisp;
  }

  void hairline(double x1, double y1, double x2, double y2, Color colour) {
    stroke(new Line2D.Double(x1, y1, x2, y2), colour, 0);
  }

  void fill(Shape shape, Color colour) {
    graphics.setColor(colour);
    graphics.fill(shape);
  }

  void stroke(Shape shape, Color colour, double width) {
    graphics.setColor(colour);
    graphics.setStroke(
        new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.draw(shape);
  }

  /** Writes on a baseline and returns the x where the text ends. */
  double text(String text, double x, double y, Font font, Color colour) {
    graphics.setFont(font);
    graphics.setColor(colour);
    graphics.drawString(text, (float) x, (float) y);
    return x + width(text, font);
  }

  void textRight(String text, double right, double y, Font font, Color colour) {
    text(text, right - width(text, font), y, font, colour);
  }

  void textCentred(String text, double centre, double y, Font font, Color colour) {
    text(text, centre - width(text, font) / 2, y, font, colour);
  }

  double width(String text, Font font) {
    return font.getStringBounds(text, graphics.getFontRenderContext()).getWidth();
  }
}
