package dev.midtick.sample.game;

import dev.midtick.annotation.Generation;

/** A slot of the {@link BulletPool}. */
public final class Bullet extends Body {
  /** Raised with each shot, so a reused slot is not drawn flying in from where it last died. */
  @Generation private int generation;

  private boolean flying;
  private boolean hostile;
  private float velocityX;
  private float velocityY;

  /** An effect's key. The place would not do, since it depends on how the tick is cut up. */
  private record Impact(Bullet slot, int generation) {}

  Bullet() {
    super(0, 0, 4);
  }

  /** Returns whether an enemy shot it. */
  public boolean isHostile() {
    return hostile;
  }

  boolean isFlying() {
    return flying;
  }

  void launch(Body shooter, float angle, float speed) {
    generation++;
    flying = true;
    hostile = shooter instanceof Enemy;
    float cos = Angles.cos(angle);
    float sin = Angles.sin(angle);
    velocityX = cos * speed;
    velocityY = sin * speed;
    place(shooter.x() + cos * shooter.radius(), shooter.y() + sin * shooter.radius());
    face(angle);
  }

  void update(World world, Effects effects, float dt) {
    place(x() + velocityX * dt, y() + velocityY * dt);
    if (!world.arena().isFree(x(), y(), radius()) || strike(world)) {
      Hue hue = hostile ? Hue.GUNNER : Hue.SHOT;
      world.add(new Burst(this, 12, hue, 0));
      effects.sparks(new Impact(this, generation), this, heading() + Angles.TURN / 2, hue);
      stop();
    }
  }

  void stop() {
    flying = false;
  }

  private boolean strike(World world) {
    if (hostile) {
      Player player = world.nearestShip(this);
      boolean hit = player.isAlive() && !player.isDashing() && touches(player);
      if (hit) {
        player.hurt(world);
      }
      return hit;
    }
    for (Enemy enemy : world.enemies()) {
      if (enemy.isActive() && touches(enemy)) {
        enemy.hit();
        return true;
      }
    }
    return false;
  }
}
