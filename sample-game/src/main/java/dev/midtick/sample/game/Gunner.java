package dev.midtick.sample.game;

/** Circles the player at a distance and shoots slow bullets, three at a time. */
public final class Gunner extends Enemy {
  private static final float RANGE = 280;
  private static final float RELOAD = 1.8f;

  private float reloadLeft = 1;

  Gunner(float x, float y) {
    super(x, y, 16, 3, 40, Hue.GUNNER);
  }

  @Override
  void act(World world, Effects effects, float dt) {
    if (distanceTo(world.nearestShip(this)) > RANGE) {
      pursue(world, 90, 4, dt);
    } else {
      turnToward(angleTo(world.nearestShip(this)), 4 * dt);
      moveAlong(heading() + Angles.QUARTER_TURN, 60 * dt, world.arena());
    }
    reloadLeft -= dt;
    if (reloadLeft <= 0) {
      reloadLeft += RELOAD;
      for (int i = -1; i <= 1; i++) {
        world.bullets().fire(this, heading() + i * 0.3f, 200, effects);
      }
    }
  }
}
