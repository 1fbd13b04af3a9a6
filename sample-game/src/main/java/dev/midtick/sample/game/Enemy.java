package dev.midtick.sample.game;

import dev.midtick.annotation.Interpolate;

/** Something that is after the player. It warps in first, harmless and out of reach. */
public abstract class Enemy extends Body {
  private static final float WARP_TIME = 0.7f;
  private static final float FLASH_TIME = 0.07f;
  private static final float DETOUR_TIME = 0.45f;
  private static final float JOSTLE_SPEED = 70;

  private final Hue hue;
  private final int points;
  @Interpolate private float arrival;
  private int health;
  private float flashLeft;
  private float detourLeft;

  Enemy(float x, float y, float radius, int health, int points, Hue hue) {
    super(x, y, radius);
    this.health = health;
    this.points = points;
    this.hue = hue;
  }

  /** Returns its colour. */
  public final Hue hue() {
    return hue;
  }

  /** Returns how far it has warped in, from 0 to 1. */
  public final float arrival() {
    return arrival;
  }

  /** Returns whether it was hit a moment ago. */
  public final boolean isFlashing() {
    return flashLeft > 0;
  }

  /** Moves and attacks for one step. */
  abstract void act(World world, Effects effects, float dt);

  /** Leaves behind what a dead enemy leaves. */
  void die(World world) {
    world.add(new Burst(this, radius() * 3.5f, hue, world.score().addKill(points)));
  }

  final boolean isActive() {
    return arrival >= 1 && !isDead();
  }

  final boolean isDead() {
    return health <= 0;
  }

  final void skipWarp() {
    arrival = 1;
  }

  final void hit() {
    health--;
    flashLeft = FLASH_TIME;
  }

  final void destroy() {
    health = 0;
  }

  final void update(World world, Effects effects, float dt) {
    Player player = world.nearestShip(this);
    if (arrival < 1) {
      arrival = Math.min(1, arrival + dt / WARP_TIME);
      face(angleTo(player));
      return;
    }
    flashLeft = Math.max(0, flashLeft - dt);
    act(world, effects, dt);
    jostle(world, dt);
    if (player.isAlive() && touches(player)) {
      if (player.isDashing()) {
        destroy();
      } else {
        player.hurt(world);
      }
    }
  }

  /** Steers toward the player, and sideways for a moment after meeting a wall. */
  final void pursue(World world, float speed, float turnRate, float dt) {
    detourLeft = Math.max(0, detourLeft - dt);
    float detour = detourLeft > 0 ? Angles.QUARTER_TURN : 0;
    turnToward(angleTo(world.nearestShip(this)) + detour, turnRate * dt);
    if (moveAlong(heading(), speed * dt, world.arena())) {
      detourLeft = DETOUR_TIME;
    }
  }

  private void jostle(World world, float dt) {
    for (Enemy other : world.enemies()) {
      if (other != this && touches(other)) {
        moveAlong(other.angleTo(this), JOSTLE_SPEED * dt, world.arena());
      }
    }
  }
}
