package dev.midtick.sample.scene;

import dev.midtick.sample.game.Body;
import dev.midtick.sample.game.Charger;
import dev.midtick.sample.game.Chaser;
import dev.midtick.sample.game.Gunner;
import dev.midtick.sample.game.Player;
import dev.midtick.sample.game.Splitter;
import java.util.Map;

/** The shape of each kind of body. */
public final class Outlines {
  /** The x and y of one half's corners, nose first, for a radius of 1. */
  private static final Map<Class<? extends Body>, double[]> HALVES =
      Map.of(
          Player.class, new double[] {1.3, 0, -0.9, 0.95, -0.4, 0},
          Chaser.class, new double[] {1.2, 0, -0.2, 0.85, -1, 0},
          Charger.class, new double[] {1.2, 0, 0.2, 1, -1, 1, -0.3, 0},
          Gunner.class, new double[] {1.3, 0.25, 0.6, 0.25, 0.6, 0.85, -0.85, 0.85},
          Splitter.class, new double[] {1.05, 0, 0.52, 0.91, -0.52, 0.91, -1.05, 0});

  private Outlines() {}

  /** Returns a body's outline where it stands. */
  public static Figure of(Body body) {
    // A subclass looks like the nearest class above it that has a shape.
    for (Class<?> kind = body.getClass(); kind != null; kind = kind.getSuperclass()) {
      double[] half = HALVES.get(kind);
      if (half != null) {
        return mirrored(half, body.x(), body.y(), body.heading(), body.radius());
      }
    }
    return Figure.circle(body.x(), body.y(), body.radius());
  }

  private static Figure mirrored(double[] half, double x, double y, double heading, double radius) {
    double cos = radius * Math.cos(heading);
    double sin = radius * Math.sin(heading);
    return path -> {
      path.moveTo(x + half[0] * cos - half[1] * sin, y + half[0] * sin + half[1] * cos);
      for (int i = 2; i < half.length; i += 2) {
        path.lineTo(x + half[i] * cos - half[i + 1] * sin, y + half[i] * sin + half[i + 1] * cos);
      }
      for (int i = half.length - 2; i >= 0; i -= 2) {
        path.lineTo(x + half[i] * cos + half[i + 1] * sin, y + half[i] * sin - half[i + 1] * cos);
      }
      path.close();
    };
  }
}
