package dev.midtick.sample.game;

import dev.midtick.GameRandom;
import java.util.Random;

/** Makes every random choice: it sends in enemies, ever faster and nastier, and drops pickups. */
final class Spawner {
  private static final int MAX_ENEMIES = 40;
  private static final int MAX_PRACTICE_ENEMIES = 2;
  private static final float CLEARANCE = 30;

  private final Random random;
  private float roundTime;
  private float waitLeft;

  Spawner(long seed) {
    random = new GameRandom(seed);
  }

  void update(World world, float dt) {
    if (!world.isPractice()) {
      roundTime += dt;
    }
    waitLeft -= dt;
    if (waitLeft <= 0) {
      waitLeft += Math.max(0.35f, 1 - roundTime / 100);
      if (world.enemies().size() < (world.isPractice() ? MAX_PRACTICE_ENEMIES : MAX_ENEMIES)) {
        spawn(world);
      }
    }
  }

  void dropLoot(World world, Enemy enemy) {
    if (!world.isPractice() && random.nextInt(9) == 0) {
      boolean repair =
          world.nearestShip(enemy).health() < Player.MAX_HEALTH && random.nextBoolean();
      world.add(new Pickup(enemy, repair ? Pickup.Kind.REPAIR : Pickup.Kind.SPREAD));
    }
  }

  void reset() {
    roundTime = 0;
  }

  private void spawn(World world) {
    Arena arena = world.arena();
    // Several ships could leave no place that is as far from them all.
    float distance = arena.width() / (world.seats() > 1 ? 6 : 4);
    float x;
    float y;
    do {
      x = random.nextFloat() * arena.width();
      y = random.nextFloat() * arena.height();
    } while (!arena.isFree(x, y, CLEARANCE) || world.nearestShip(x, y).distanceTo(x, y) < distance);

    // One more kind joins every six seconds.
    int kinds = Math.min(5, 1 + (int) (roundTime / 6));
    world.add(
        switch (random.nextInt(kinds)) {
          case 1 -> new Charger(x, y);
          case 2 -> new Gunner(x, y);
          case 3 -> new Splitter(x, y);
          default -> new Chaser(x, y, 120 + random.nextInt(50));
        });
  }
}
