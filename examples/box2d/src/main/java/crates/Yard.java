package crates;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.Queue;
import dev.midtick.GameRandom;
import dev.midtick.annotation.GameState;
import dev.midtick.gdx.BodyPose;

/** Crates are thrown onto a heap. Lengths are in metres. */
@GameState
class Yard {
  static final float WIDTH = 16;
  static final float HEIGHT = 12;
  static final float GROUND = 1.5f;
  static final float CRATE = 0.9f;

  private static final int MOST_CRATES = 30;
  private static final float SECONDS_APART = 0.4f;

  final World physics = new World(new Vector2(0, -10), true);
  final Queue<BodyPose> crates = new Queue<>();

  private final GameRandom random = new GameRandom(1);
  private float untilNext;

  Yard() {
    box(BodyDef.BodyType.StaticBody, WIDTH / 2, 0, 4 * WIDTH, 2 * GROUND);
  }

  void update(float dt) {
    untilNext -= dt;
    if (untilNext <= 0) {
      untilNext += SECONDS_APART;
      throwCrate();
    }
    physics.step(dt, 8, 3);
  }

  private void throwCrate() {
    if (crates.size == MOST_CRATES) {
      physics.destroyBody(crates.removeFirst().body());
    }
    Body crate = box(BodyDef.BodyType.DynamicBody, -1, 5, CRATE, CRATE);
    crate.setLinearVelocity(3 + 3 * random.nextFloat(), 6 + 3 * random.nextFloat());
    crate.setAngularVelocity(-6 * random.nextFloat());
    crates.addLast(new BodyPose(crate));
  }

  private Body box(BodyDef.BodyType type, float x, float y, float width, float height) {
    BodyDef definition = new BodyDef();
    definition.type = type;
    definition.position.set(x, y);
    PolygonShape shape = new PolygonShape();
    shape.setAsBox(width / 2, height / 2);
    Body body = physics.createBody(definition);
    body.createFixture(shape, 1).setFriction(0.8f);
    shape.dispose();
    return body;
  }
}
