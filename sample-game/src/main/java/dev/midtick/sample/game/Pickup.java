package dev.midtick.sample.game;

import dev.midtick.annotation.Interpolate;

/** A prize that an enemy dropped. It does not wait for long. */
public final class Pickup extends Body {
  private static final float LIFETIME = 8;

  private final Kind kind;
  @Interpolate private float freshness = 1;

  Pickup(Body source, Kind kind) {
    super(source.x(), source.y(), 12);
    this.kind = kind;
  }

  /** Returns what it gives. */
  public Kind kind() {
    return kind;
  }

  /** Returns how much of its time is left, from 1 to 0. */
  public float freshness() {
    return freshness;
  }

  /** Returns whether it is gone. */
  boolean update(World world, float dt) {
    freshness -= dt / LIFETIME;
    Player player = world.nearestShip(this);
    if (player.isAlive() && touches(player)) {
      player.collect(this);
      world.add(new Burst(this, 40, Hue.PICKUP, 0));
      return true;
    }
    return freshness <= 0;
  }

  /** What a pickup can give. */
  public enum Kind {
    /** One point of health. */
    REPAIR,
    /** Five bullets a shot, for a while. */
    SPREAD
  }
}
