package dev.midtick.libraries.jbox2d;

import dev.midtick.annotation.GameState;
import dev.midtick.libraries.Events;
import dev.midtick.libraries.Game;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.callbacks.DestructionListener;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Timer;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.Profile;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.joints.DistanceJointDef;
import org.jbox2d.dynamics.joints.Joint;

/** Boxes and balls, some of them roped together, that fall into a bowl and are taken out again. */
@GameState(
    includePackages = "org.jbox2d",
    bypassConstructors = true,
    share = {Profile.class, Timer.class},
    interpolate = {"Body.m_xf", "Sweep.a"})
final class Jbox2dGame implements Game {
  private final World world = new World(new Vec2(0, -10));
  private final Deque<Body> debris = new ArrayDeque<>();
  private final Random random = new Random(7);
  private final Events events = new Events(4);
  final Body hero;
  private float wait;
  private int spawned;

  /** What a body carries as its user data. */
  private static final class Label {
    final int id;
    int hits;

    Label(int id) {
      this.id = id;
    }
  }

  Jbox2dGame() {
    ChainShape bowl = new ChainShape();
    bowl.createChain(
        new Vec2[] {new Vec2(-6, 6), new Vec2(-2, 0), new Vec2(2, 0), new Vec2(6, 6)}, 4);
    add(BodyType.STATIC, bowl, 0, 0);
    hero = add(BodyType.KINEMATIC, ball(), 0, 100);
    hero.setLinearVelocity(new Vec2(SPEED, 0));
    hero.setAngularVelocity(SPEED);
    world.setContactListener(new Hits());
    world.setDestructionListener(
        new DestructionListener() {
          @Override
          public void sayGoodbye(Joint joint) {
            events.add(2, labelOf(joint.getBodyA()).id);
          }

          @Override
          public void sayGoodbye(Fixture fixture) {
            events.add(3, labelOf(fixture.getBody()).hits);
          }
        });
  }

  private final class Hits implements ContactListener {
    @Override
    public void beginContact(Contact contact) {
      events.add(0, labelOf(contact.getFixtureB().getBody()).hits++);
    }

    @Override
    public void endContact(Contact contact) {
      events.add(1, labelOf(contact.getFixtureA().getBody()).id);
    }

    @Override
    public void preSolve(Contact contact, Manifold before) {}

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {}
  }

  private static Label labelOf(Body body) {
    return (Label) body.getUserData();
  }

  private static Shape ball() {
    CircleShape ball = new CircleShape();
    ball.setRadius(0.4f);
    return ball;
  }

  private Body add(BodyType type, Shape shape, float x, float y) {
    BodyDef definition = new BodyDef();
    definition.type = type;
    definition.position.set(x, y);
    definition.userData = new Label(spawned++);
    Body body = world.createBody(definition);
    body.createFixture(shape, 1);
    return body;
  }

  private void drop() {
    PolygonShape box = new PolygonShape();
    box.setAsBox(0.5f, 0.3f);
    Body body =
        add(BodyType.DYNAMIC, random.nextBoolean() ? box : ball(), 4 * random.nextFloat() - 2, 5);
    if (spawned % 3 == 0 && !debris.isEmpty()) {
      DistanceJointDef rope = new DistanceJointDef();
      rope.initialize(body, debris.getLast(), body.getPosition(), debris.getLast().getPosition());
      world.createJoint(rope);
    }
    debris.add(body);
    if (debris.size() > 10) {
      world.destroyBody(debris.remove());
    }
  }

  @Override
  public void update(float dt) {
    wait -= dt;
    if (wait <= 0) {
      wait += 0.43f;
      drop();
    }
    world.step(dt, 6, 2);
  }

  /** A query uses the world's scratch objects. */
  @Override
  public float draw() {
    world.queryAABB(fixture -> true, new AABB(new Vec2(-1, 0), new Vec2(1, 1)));
    return hero.getPosition().x;
  }

  @Override
  public String describe() {
    StringBuilder text = new StringBuilder().append(events).append(' ');
    text.append(world.getContactCount()).append(' ').append(world.getJointCount());
    for (Body body = world.getBodyList(); body != null; body = body.getNext()) {
      text.append('\n').append(labelOf(body).id).append(' ').append(labelOf(body).hits);
      text.append(body.getPosition()).append(body.getAngle()).append(body.getLinearVelocity());
      text.append(body.getAngularVelocity()).append(body.isAwake());
    }
    return text.toString();
  }

  @Override
  public int fewestEvents() {
    return events.fewest();
  }
}
