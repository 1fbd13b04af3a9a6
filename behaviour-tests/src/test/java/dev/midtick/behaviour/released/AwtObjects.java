package dev.midtick.behaviour.released;

import dev.midtick.annotation.GameState;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** The classes of AWT that are saved field by field. */
@GameState(
    include = {
      Point.class,
      Dimension.class,
      Insets.class,
      Rectangle.class,
      Polygon.class,
      AffineTransform.class,
      Point2D.Float.class,
      Point2D.Double.class,
      Line2D.Float.class,
      Line2D.Double.class,
      Rectangle2D.Float.class,
      Rectangle2D.Double.class,
      Ellipse2D.Float.class,
      Ellipse2D.Double.class,
      RoundRectangle2D.Float.class,
      RoundRectangle2D.Double.class,
      QuadCurve2D.Float.class,
      QuadCurve2D.Double.class,
      CubicCurve2D.Float.class,
      CubicCurve2D.Double.class
    })
final class AwtObjects {
  Object value;

  static void addTo(Fixtures fixtures) {
    Holder<AwtObjects> holder =
        new Holder<>(
            fixtures,
            "AWT",
            new AwtObjectsOps(),
            value -> Fixtures.with(new AwtObjects(), root -> root.value = value),
            root -> root.value);
    holder.add(() -> new Point(1, 2), v -> v.x++);
    holder.add(() -> new Dimension(1, 2), v -> v.height++);
    holder.add(() -> new Insets(1, 2, 3, 4), v -> v.left++);
    holder.add(() -> new Rectangle(1, 2, 3, 4), v -> v.width++);
    holder.add(() -> new Polygon(new int[] {1, 2}, new int[] {3, 4}, 2), v -> v.translate(1, 0));
    holder.add(() -> new AffineTransform(1, 2, 3, 4, 5, 6), v -> v.translate(1, 0));
    holder.add(() -> new Point2D.Float(1, 2), v -> v.y++);
    holder.add(() -> new Point2D.Double(1, 2), v -> v.y++);
    holder.add(() -> new Line2D.Float(1, 2, 3, 4), v -> v.x2++);
    holder.add(() -> new Line2D.Double(1, 2, 3, 4), v -> v.x2++);
    holder.add(() -> new Rectangle2D.Float(1, 2, 3, 4), v -> v.height++);
    holder.add(() -> new Rectangle2D.Double(1, 2, 3, 4), v -> v.height++);
    holder.add(() -> new Ellipse2D.Float(1, 2, 3, 4), v -> v.x++);
    holder.add(() -> new Ellipse2D.Double(1, 2, 3, 4), v -> v.x++);
    holder.add(() -> new RoundRectangle2D.Float(1, 2, 3, 4, 5, 6), v -> v.arcwidth++);
    holder.add(() -> new RoundRectangle2D.Double(1, 2, 3, 4, 5, 6), v -> v.arcwidth++);
    holder.add(() -> new QuadCurve2D.Float(1, 2, 3, 4, 5, 6), v -> v.ctrlx++);
    holder.add(() -> new QuadCurve2D.Double(1, 2, 3, 4, 5, 6), v -> v.ctrlx++);
    holder.add(() -> new CubicCurve2D.Float(1, 2, 3, 4, 5, 6, 7, 8), v -> v.ctrly2++);
    holder.add(() -> new CubicCurve2D.Double(1, 2, 3, 4, 5, 6, 7, 8), v -> v.ctrly2++);
  }
}
