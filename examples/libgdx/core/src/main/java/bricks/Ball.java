package bricks;

import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import dev.midtick.annotation.Generation;
import dev.midtick.annotation.Interpolate;

/** The ball. It rides on the paddle until it is served. */
class Ball {
  static final float RADIUS = 7;
  static final float SPEED = 300;

  @Interpolate final Vector2 position = new Vector2();
  final Vector2 velocity = new Vector2();

  /** Changes when the ball goes back to the paddle, so that it is not drawn flying there. */
  @Generation int life;

  boolean isServed() {
    return !velocity.isZero();
  }

  boolean touches(Rectangle box) {
    return position.x + RADIUS > box.x
        && position.x - RADIUS < box.x + box.width
        && position.y + RADIUS > box.y
        && position.y - RADIUS < box.y + box.height;
  }

  void move(float dt) {
    position.mulAdd(velocity, dt);
    if (position.x < RADIUS) {
      position.x = 2 * RADIUS - position.x;
      velocity.x = Math.abs(velocity.x);
    } else if (position.x > World.WIDTH - RADIUS) {
      position.x = 2 * (World.WIDTH - RADIUS) - position.x;
      velocity.x = -Math.abs(velocity.x);
    }
    if (position.y > World.HEIGHT - RADIUS) {
      position.y = 2 * (World.HEIGHT - RADIUS) - position.y;
      velocity.y = -Math.abs(velocity.y);
    }
  }
}
