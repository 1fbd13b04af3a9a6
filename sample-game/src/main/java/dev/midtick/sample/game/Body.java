package dev.midtick.sample.game;

import static dev.midtick.annotation.Interpolate.As.RADIANS;

import dev.midtick.annotation.Interpolate;

/** A circle with a place and a direction. */
public abstract class Body {
  @Interpolate private float x;
  @Interpolate private float y;

  @Interpolate(RADIANS)
  private float heading;

  private final float radius;

  Body(float x, float y, float radius) {
    this.x = x;
    this.y = y;
    this.radius = radius;
  }

  /** Returns the centre's distance from the arena's left edge. */
  public final float x() {
    return x;
  }

  /** Returns the centre's distance from the arena's top edge. */
  public final float y() {
    return y;
  }

  /** Returns the direction faced, in radians clockwise from the right. */
  public final float heading() {
    return heading;
  }

  /** Returns the size that collides. */
  public final float radius() {
    return radius;
  }

  final void place(float x, float y) {
    this.x = x;
    this.y = y;
  }

  final void face(float angle) {
    heading = angle;
  }

  final void turnToward(float angle, float maxTurn) {
    float turn = Angles.wrap(angle - heading);
    heading = Angles.wrap(heading + Math.max(-maxTurn, Math.min(maxTurn, turn)));
  }

  final float angleTo(Body other) {
    return Angles.of(other.x - x, other.y - y);
  }

  final float distanceTo(float otherX, float otherY) {
    float dx = otherX - x;
    float dy = otherY - y;
    return (float) Math.sqrt(dx * dx + dy * dy);
  }

  final float distanceTo(Body other) {
    return distanceTo(other.x, other.y);
  }

  final boolean touches(Body other) {
    return distanceTo(other) < radius + other.radius;
  }

  final boolean moveAlong(float angle, float distance, Arena arena) {
    return move(Angles.cos(angle) * distance, Angles.sin(angle) * distance, arena);
  }

  /** Moves by less than the radius, sliding along walls, and returns whether it met one. */
  final boolean move(float dx, float dy, Arena arena) {
    x = Math.max(radius, Math.min(arena.width() - radius, x + dx));
    y = Math.max(radius, Math.min(arena.height() - radius, y + dy));
    boolean blocked = false;
    for (Wall wall : arena.walls()) {
      if (wall.overlaps(x, y, radius)) {
        float wallX = wall.nearestX(x);
        float wallY = wall.nearestY(y);
        float push = radius / distanceTo(wallX, wallY);
        place(wallX + (x - wallX) * push, wallY + (y - wallY) * push);
        blocked = true;
      }
    }
    return blocked;
  }
}
