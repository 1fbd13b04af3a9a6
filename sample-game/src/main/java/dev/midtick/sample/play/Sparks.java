package dev.midtick.sample.play;

import dev.midtick.sample.game.Hue;
import java.util.LinkedHashMap;
import java.util.Map;

/** The sparks in the air. They are no state: they move by frames, and cost nothing to save. */
public final class Sparks {
  private static final double LIFETIME = 0.4;
  private static final int IN_A_SHOWER = 7;
  private static final double REACH = 70;
  private static final double FAN = 1.6;

  private final Map<Object, Shower> showers = new LinkedHashMap<>();
  private double now;

  /** Draws a spark. */
  public interface Painter {
    /** Takes its place, its direction, and how much of its life is left, from 1 to 0. */
    void paint(double x, double y, double angle, double left, Hue hue);
  }

  private record Shower(float x, float y, float angle, Hue hue, double start) {}

  Sparks() {}

  /** Visits each spark. */
  public void forEach(Painter painter) {
    for (Shower shower : showers.values()) {
      double left = 1 - (now - shower.start) / LIFETIME;
      for (int i = 0; i < IN_A_SHOWER; i++) {
        double angle = shower.angle + FAN * (i / (IN_A_SHOWER - 1.0) - 0.5);
        // Uneven speeds scatter the sparks with no random numbers.
        double far = REACH * (1 - left * left) * (0.5 + 0.125 * (i * 3 % 5));
        painter.paint(
            shower.x + far * Math.cos(angle),
            shower.y + far * Math.sin(angle),
            angle,
            left,
            shower.hue);
      }
    }
  }

  void add(Object key, float x, float y, float angle, Hue hue) {
    showers.put(key, new Shower(x, y, angle, hue, now));
  }

  void remove(Object key) {
    showers.remove(key);
  }

  void clear() {
    showers.clear();
  }

  void update(double seconds) {
    now += seconds;
    showers.values().removeIf(shower -> now - shower.start >= LIFETIME);
  }
}
