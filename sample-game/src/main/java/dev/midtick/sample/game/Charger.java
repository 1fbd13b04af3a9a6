package dev.midtick.sample.game;

/** Creeps up, takes aim, and rushes in a straight line. */
public final class Charger extends Enemy {
  private Phase phase = Phase.STALK;
  private float phaseTime;

  Charger(float x, float y) {
    super(x, y, 15, 3, 30, Hue.CHARGER);
  }

  /** Returns whether it is about to rush along its heading. */
  public boolean isAiming() {
    return phase == Phase.AIM;
  }

  @Override
  void act(World world, Effects effects, float dt) {
    phaseTime += dt;
    switch (phase) {
      case STALK -> {
        pursue(world, 70, 5, dt);
        after(1.4f, Phase.AIM);
      }
      case AIM -> {
        turnToward(angleTo(world.nearestShip(this)), 1.2f * dt);
        after(0.6f, Phase.RUSH);
      }
      case RUSH -> {
        moveAlong(heading(), 560 * dt, world.arena());
        after(0.6f, Phase.STALK);
      }
    }
  }

  private void after(float seconds, Phase next) {
    if (phaseTime >= seconds) {
      phaseTime -= seconds;
      phase = next;
    }
  }

  private enum Phase {
    STALK,
    AIM,
    RUSH
  }
}
