package dev.midtick.sample.game;

/** A solid rectangle. */
public record Wall(float left, float top, float width, float height) {
  float nearestX(float x) {
    return Math.max(left, Math.min(left + width, x));
  }

  float nearestY(float y) {
    return Math.max(top, Math.min(top + height, y));
  }

  /** Returns whether a circle reaches into this wall. */
  public boolean overlaps(float x, float y, float radius) {
    float dx = x - nearestX(x);
    float dy = y - nearestY(y);
    return dx * dx + dy * dy < radius * radius;
  }
}
