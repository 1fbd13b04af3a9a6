package dev.midtick.sample.game;

/** Big, slow and tough. It bursts into chasers. */
public final class Splitter extends Enemy {
  private static final int YOUNG = 4;

  Splitter(float x, float y) {
    super(x, y, 26, 7, 60, Hue.SPLITTER);
  }

  @Override
  void act(World world, Effects effects, float dt) {
    pursue(world, 55, 2, dt);
  }

  @Override
  void die(World world) {
    super.die(world);
    for (int i = 0; i < YOUNG; i++) {
      Chaser young = new Chaser(x(), y(), 190);
      young.face(heading() + (i + 0.5f) * Angles.TURN / YOUNG);
      young.skipWarp();
      world.add(young);
    }
  }
}
