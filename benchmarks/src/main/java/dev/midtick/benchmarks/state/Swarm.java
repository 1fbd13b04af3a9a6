package dev.midtick.benchmarks.state;

import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;

/** One long list of entities that move by {@code dt} and do not refer to each other. */
@GameState
public final class Swarm {
  private final List<Drone> drones = new ArrayList<>();
  private final transient Random random = new Random(1);

  static final class Drone {
    @Interpolate final Vec position = new Vec();
    final Vec velocity = new Vec();

    @Interpolate(Interpolate.As.DEGREES)
    float heading;

    float age;
    int health;
  }

  private Swarm() {}

  /** Creates {@code size} drones, the same ones every time. */
  public Swarm(int size) {
    spawn(size);
  }

  /**
   * Moves the drones whose index {@code moves}, and first pulls those whose index {@code curves}.
   */
  public void move(float dt, IntPredicate moves, IntPredicate curves) {
    for (int i = 0; i < drones.size(); i++) {
      if (moves.test(i)) {
        Drone drone = drones.get(i);
        if (curves.test(i)) {
          drone.velocity.x += (500 - drone.position.x) * dt;
          drone.velocity.y += (500 - drone.position.y) * dt;
        }
        drone.position.x += drone.velocity.x * dt;
        drone.position.y += drone.velocity.y * dt;
        drone.heading += 20 * dt;
        drone.age += dt;
      }
    }
  }

  /** Removes 1% of the drones, from anywhere or as one run in the middle, and adds as many. */
  public void churn(boolean scattered) {
    int size = drones.size();
    for (int dead = 0; dead < size / 100; ) {
      Drone victim = drones.get(scattered ? random.nextInt(size) : size / 2 + dead);
      dead += victim.health;
      victim.health = 0;
    }
    drones.removeIf(drone -> drone.health == 0);
    spawn(size - drones.size());
  }

  private void spawn(int count) {
    for (int i = 0; i < count; i++) {
      Drone drone = new Drone();
      drone.position.set(Numbers.quarters(random, 1000), Numbers.quarters(random, 1000));
      drone.velocity.set(1 + Numbers.quarters(random, 40), 1 + Numbers.quarters(random, 40));
      drone.health = 1;
      drones.add(drone);
    }
  }
}
