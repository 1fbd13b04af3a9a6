package dev.midtick.sample.game;

/** The player's weapon. It fires at one rate, whatever the tick rate is. */
final class Gun {
  private static final float RELOAD = 0.13f;
  private static final float BULLET_SPEED = 700;
  private static final float SPREAD_TIME = 8;
  private static final float SPREAD_ANGLE = 0.14f;

  private float reloadLeft;
  private float spreadLeft;

  void update(Player owner, boolean trigger, BulletPool bullets, Effects effects, float dt) {
    spreadLeft = Math.max(0, spreadLeft - dt);
    reloadLeft -= dt;
    if (!trigger) {
      reloadLeft = Math.max(0, reloadLeft);
    } else if (reloadLeft <= 0) {
      reloadLeft += RELOAD;
      int sides = spreadLeft > 0 ? 2 : 0;
      for (int i = -sides; i <= sides; i++) {
        bullets.fire(owner, owner.heading() + i * SPREAD_ANGLE, BULLET_SPEED, effects);
      }
    }
  }

  void spread() {
    spreadLeft = SPREAD_TIME;
  }

  void reset() {
    spreadLeft = 0;
  }
}
