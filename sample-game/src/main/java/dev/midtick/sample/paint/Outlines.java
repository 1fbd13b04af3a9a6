package dev.midtick.sample.paint;

import dev.midtick.sample.game.Body;
import dev.midtick.sample.game.Charger;
import dev.midtick.sample.game.Chaser;
import dev.midtick.sample.game.Gunner;
import dev.midtick.sample.game.Player;
import dev.midtick.sample.game.Splitter;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.Map;

/** The shape of each kind of body. */
final class Outlines {
  private static final Shape ROUND = Pen.circle(0, 0, 1);
  private static final Map<Class<? extends Body>, Shape> SHAPES =
      Map.of(
          Player.class, mirrored(1.3, 0, -0.9, 0.95, -0.4, 0),
          Chaser.class, mirrored(1.2, 0, -0.2, 0.85, -1, 0),
          Charger.class, mirrored(1.2, 0, 0.2, 1, -1, 1, -0.3, 0),
          Gunner.class, mirrored(1.3, 0.25, 0.6, 0.25, 0.6, 0.85, -0.85, 0.85),
          Splitter.class, mirrored(1.05, 0, 0.52, 0.91, -0.52, 0.91, -1.05, 0));

  private Outlines() {}

  /** Returns a body's outline where it stands. */
  static Shape of(Body body) {
    AffineTransform transform = AffineTransform.getTranslateInstance(body.x(), body.y());
    transform.rotate(body.heading());
    transform.scale(body.radius(), body.radius());
    return transform.createTransformedShape(shapeOf(body.getClass()));
  }

  /** A subclass looks like the nearest class above it that has a shape. */
  private static Shape shapeOf(Class<?> kind) {
    while (kind != Body.class && !SHAPES.containsKey(kind)) {
      kind = kind.getSuperclass();
    }
    return SHAPES.getOrDefault(kind, ROUND);
  }

  /** Makes a polygon from the x and y of one half's corners, nose first. */
  private static Shape mirrored(double... half) {
    Path2D path = new Path2D.Double();
    path.moveTo(half[0], half[1]);
    for (int i = 2; i < half.length; i += 2) {
      path.lineTo(half[i], half[i + 1]);
    }
    for (int i = half.length - 2; i >= 0; i -= 2) {
      path.lineTo(half[i], -half[i + 1]);
    }
    path.closePath();
    return path;
  }
}
