package dev.midtick.sample.paint;

import dev.midtick.sample.game.Arena;
import dev.midtick.sample.scene.Figure;
import dev.midtick.sample.scene.Ink;
import dev.midtick.sample.scene.Surface;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** Draws the scene with Java 2D. */
record PenSurface(Pen pen) implements Surface {
  /** Takes over a pen, and keeps it inside the arena. */
  static Surface inside(Arena arena, Pen pen) {
    pen.graphics().clip(new Rectangle2D.Float(0, 0, arena.width(), arena.height()));
    return new PenSurface(pen);
  }

  static Shape shape(Figure figure) {
    Path2D path = new Path2D.Double();
    figure.trace(new ShapePath(path));
    return path;
  }

  @Override
  public void floor(double width, double height, int step) {
    Pen plain = pen.crisp();
    plain.fill(new Rectangle2D.Double(0, 0, width, height), Pen.FLOOR);
    for (int x = step; x < width; x += step) {
      plain.hairline(x, 0, x, height, Pen.GRID);
    }
    for (int y = step; y < height; y += step) {
      plain.hairline(0, y, width, y, Pen.GRID);
    }
  }

  @Override
  public void fill(Figure figure, Ink ink) {
    pen.fill(shape(figure), Pen.colour(ink));
  }

  @Override
  public void stroke(Figure figure, Ink ink, double width) {
    pen.stroke(shape(figure), Pen.colour(ink), width);
  }

  @Override
  public void label(String text, double x, double y, Ink ink) {
    pen.textCentred(text, x, y, Pen.LABEL, Pen.colour(ink));
  }

  private record ShapePath(Path2D path) implements Figure.Path {
    @Override
    public void moveTo(double x, double y) {
      path.moveTo(x, y);
    }

    @Override
    public void lineTo(double x, double y) {
      path.lineTo(x, y);
    }

    @Override
    public void close() {
      path.closePath();
    }

    @Override
    public void arc(double x, double y, double radius, double part) {
      double size = 2 * radius;
      path.append(
          new Arc2D.Double(x - radius, y - radius, size, size, 90, -360 * part, Arc2D.OPEN), false);
    }

    @Override
    public void box(double left, double top, double width, double height, double corner) {
      path.append(
          new RoundRectangle2D.Double(left, top, width, height, 2 * corner, 2 * corner), false);
    }
  }
}
