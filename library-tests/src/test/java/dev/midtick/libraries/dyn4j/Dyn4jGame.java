package dev.midtick.libraries.dyn4j;

import dev.midtick.annotation.GameState;
import dev.midtick.libraries.Events;
import dev.midtick.libraries.Game;
import java.util.Random;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.contact.Contact;
import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.world.ContactCollisionData;
import org.dyn4j.world.World;
import org.dyn4j.world.listener.ContactListenerAdapter;

/** Boxes and balls, some of them roped together, that pile up and are taken away again. */
@GameState(
    includePackages = "org.dyn4j",
    bypassConstructors = true,
    interpolate = "AbstractCollisionBody.transform")
final class Dyn4jGame implements Game {
  private final World<Body> world = new World<>();
  private final Random random = new Random(7);
  private final Events events = new Events(2);
  private final Body hero;
  private float wait;
  private int spawned;

  Dyn4jGame() {
    add(Geometry.createRectangle(40, 1), MassType.INFINITE, 0, 0);
    hero = add(Geometry.createCircle(1), MassType.INFINITE, 0, 100);
    hero.setLinearVelocity(SPEED, 0);
    world.addContactListener(
        new ContactListenerAdapter<>() {
          @Override
          public void begin(ContactCollisionData<Body> collision, Contact contact) {
            events.add(0, (Integer) collision.getBody1().getUserData());
          }

          @Override
          public void end(ContactCollisionData<Body> collision, Contact contact) {
            events.add(1, (Integer) collision.getBody2().getUserData());
          }
        });
  }

  private Body add(Convex shape, MassType mass, double x, double y) {
    Body body = new Body();
    body.addFixture(shape);
    body.setMass(mass);
    body.translate(x, y);
    body.setUserData(spawned++);
    world.addBody(body);
    return body;
  }

  private void drop() {
    Body last = world.getBody(world.getBodyCount() - 1);
    Convex shape = random.nextBoolean() ? Geometry.createSquare(0.8) : Geometry.createCircle(0.4);
    Body body = add(shape, MassType.NORMAL, 2 * random.nextDouble() - 1, 4);
    if (spawned % 4 == 0) {
      world.addJoint(new DistanceJoint<>(last, body, last.getWorldCenter(), body.getWorldCenter()));
    }
    if (world.getBodyCount() > 9) {
      world.removeBody(2);
    }
  }

  @Override
  public void update(float dt) {
    wait -= dt;
    if (wait <= 0) {
      wait += 0.43f;
      drop();
    }
    world.step(1, dt);
  }

  @Override
  public float draw() {
    return (float) hero.getTransform().getTranslationX();
  }

  @Override
  public String describe() {
    StringBuilder text = new StringBuilder().append(events).append(' ');
    text.append(world.getJointCount());
    for (Body body : world.getBodies()) {
      text.append('\n').append(body.getUserData()).append(body.getTransform());
      text.append(body.getLinearVelocity()).append(body.getAngularVelocity());
    }
    return text.toString();
  }

  @Override
  public int fewestEvents() {
    return events.fewest();
  }
}
