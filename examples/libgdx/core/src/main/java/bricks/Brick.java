package bricks;

import com.badlogic.gdx.math.Rectangle;
import dev.midtick.annotation.Interpolate;

/** A brick. Once it is hit, it tumbles off the screen. */
class Brick {
  private static final float GRAVITY = 900;

  final int row;
  @Interpolate final Rectangle box;

  @Interpolate(Interpolate.As.DEGREES)
  float angle;

  boolean hit;
  private float fallSpeed;
  private float spin;

  Brick(int row, int column) {
    this.row = row;
    box = new Rectangle(22 + 60 * column, 400 - 24 * row, 56, 20);
  }

  void knockOut(float degreesPerSecond) {
    hit = true;
    spin = degreesPerSecond;
  }

  void update(float dt) {
    if (hit) {
      box.y -= (fallSpeed + GRAVITY * dt / 2) * dt;
      fallSpeed += GRAVITY * dt;
      angle = (angle + spin * dt) % 360;
    }
  }
}
