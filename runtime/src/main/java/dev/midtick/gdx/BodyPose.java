package dev.midtick.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import java.util.Objects;

/**
 * Where to draw a native Box2D body. Hold one in the state and draw from it: inside {@code render}
 * it gives the blended position and angle, and elsewhere the body's own. It never writes to the
 * body, and needs no call after a step.
 *
 * <p>Midtick reads the body around each tick and each frame, so drop the pose from the state in the
 * tick that destroys its body.
 */
public final class BodyPose {
  private final Body body;

  // What the getters give while the body is still where it was when these were set.
  private float x;
  private float y;
  private float angle;

  private float bodyX = Float.NaN;
  private float bodyY = Float.NaN;
  private float bodyAngle = Float.NaN;

  /** Creates the pose of a body. */
  public BodyPose(Body body) {
    this.body = Objects.requireNonNull(body, "body");
  }

  /** Returns the body. */
  public Body body() {
    return body;
  }

  /** Returns the x of the body's origin. */
  public float x() {
    float now = body.getPosition().x;
    return now == bodyX ? x : now;
  }

  /** Returns the y of the body's origin. */
  public float y() {
    float now = body.getPosition().y;
    return now == bodyY ? y : now;
  }

  /** Returns the angle in radians. */
  public float angle() {
    float now = body.getAngle();
    return now == bodyAngle ? angle : now;
  }

  /** Sets what the getters give until the body moves. Midtick calls this to blend and to undo. */
  public void show(float x, float y, float angle) {
    Vector2 position = body.getPosition();
    bodyX = position.x;
    bodyY = position.y;
    bodyAngle = body.getAngle();
    this.x = x;
    this.y = y;
    this.angle = angle;
  }
}
