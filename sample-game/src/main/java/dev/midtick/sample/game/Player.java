package dev.midtick.sample.game;

import dev.midtick.annotation.Generation;
import dev.midtick.annotation.Interpolate;

/** The ship. */
public sealed class Player extends Body permits DoubleTapPlayer {
  /** Hits that a new ship can take. */
  public static final int MAX_HEALTH = 5;

  /** Units a second while a direction is held. */
  public static final float SPEED = 300;

  /** The most seconds between the two presses of a double tap. */
  public static final float DOUBLE_TAP_TIME = 0.22f;

  private static final float DASH_SPEED = 850;
  private static final float DASH_TIME = 0.18f;
  private static final float DASH_RECHARGE = 1;
  private static final float SHIELD_TIME = 1.5f;
  private static final float BLAST_RADIUS = 80;

  private final Gun gun = new Gun();

  @Generation
  @SuppressWarnings("UnusedVariable") // Midtick reads it.
  private int life;

  @Interpolate private float dashCharge = 1;
  private int health = MAX_HEALTH;
  private float dashLeft;
  private float dashAngle;
  private float shieldLeft;

  Player(Arena arena) {
    super(arena.startX(), arena.startY(), 14);
  }

  /** Returns how many more hits it can take. */
  public int health() {
    return health;
  }

  /** Returns whether it is still in the game. */
  public boolean isAlive() {
    return health > 0;
  }

  /** Returns whether it is in mid-dash. */
  public boolean isDashing() {
    return dashLeft > 0;
  }

  /** Returns the direction of the latest dash. */
  public float dashAngle() {
    return dashAngle;
  }

  /** Returns how ready the next dash is, from 0 to 1. */
  public float dashCharge() {
    return dashCharge;
  }

  /** Returns whether a recent hit protects it from the next. */
  public boolean isShielded() {
    return shieldLeft > 0;
  }

  void update(World world, Controls controls, Effects effects, float dt) {
    shieldLeft = Math.max(0, shieldLeft - dt);
    dashCharge = Math.min(1, dashCharge + dt / DASH_RECHARGE);

    boolean trigger = controls.isDown(Action.FIRE);
    if (controls.isDown(Action.AUTO_FIRE)) {
      Enemy target = world.nearestEnemy(this);
      if (target != null) {
        face(angleTo(target));
        trigger = true;
      }
    } else {
      face(Angles.of(controls.axis(Action.AIM_X) - x(), controls.axis(Action.AIM_Y) - y()));
    }
    fly(world.arena(), controls, effects, dt);
    gun.update(this, trigger, world.bullets(), effects, dt);
  }

  private void fly(Arena arena, Controls controls, Effects effects, float dt) {
    float across = controls.heldSeconds(Action.RIGHT) - controls.heldSeconds(Action.LEFT);
    float down = controls.heldSeconds(Action.DOWN) - controls.heldSeconds(Action.UP);
    float held = Math.max(Math.abs(across), Math.abs(down));
    if (controls.wasPressed(Action.DASH)) {
      dash(held > 0 ? Angles.of(across, down) : heading(), effects);
    }
    if (isDashing()) {
      float time = Math.min(dashLeft, dt);
      dashLeft -= time;
      moveAlong(dashAngle, DASH_SPEED * time, arena);
    } else if (held > 0) {
      moveAlong(Angles.of(across, down), SPEED * held, arena);
    }
  }

  /** Starts a dash, if one is ready. */
  final void dash(float angle, Effects effects) {
    if (dashCharge >= 1) {
      dashAngle = angle;
      dashLeft = DASH_TIME;
      dashCharge = 0;
      effects.sparks(/* key= */ this, this, angle + Angles.TURN / 2, Hue.PLAYER);
    }
  }

  /** Takes a hit, unless protected. The blast clears some room to recover in. */
  void hurt(World world) {
    if (isAlive() && !isDashing() && !isShielded() && !world.isPractice()) {
      health--;
      shieldLeft = SHIELD_TIME;
      world.score().breakChain();
      world.add(new Burst(this, isAlive() ? BLAST_RADIUS : 220, Hue.PLAYER, 0));
      for (Enemy enemy : world.enemies()) {
        if (enemy.isActive() && distanceTo(enemy) < BLAST_RADIUS) {
          enemy.destroy();
        }
      }
    }
  }

  void collect(Pickup pickup) {
    switch (pickup.kind()) {
      case REPAIR -> health = Math.min(MAX_HEALTH, health + 1);
      case SPREAD -> gun.spread();
    }
  }

  void respawn(Arena arena) {
    life++;
    health = MAX_HEALTH;
    dashLeft = 0;
    gun.reset();
    place(arena.startX(), arena.startY());
  }
}
