package dev.midtick.sample.game;

/** Flies at the player, and dies of one hit. */
public final class Chaser extends Enemy {
  private final float speed;

  Chaser(float x, float y, float speed) {
    super(x, y, 12, 1, 10, Hue.CHASER);
    this.speed = speed;
  }

  @Override
  void act(World world, Effects effects, float dt) {
    pursue(world, speed, 4, dt);
  }
}
