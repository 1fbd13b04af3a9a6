package dev.midtick.behaviour.doctor;

import static dev.midtick.annotation.Interpolate.As.DEGREES;

import dev.midtick.GameRandom;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Generation;
import dev.midtick.annotation.Interpolate;
import dev.midtick.annotation.Shared;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A state with a field for every occasion. Each test's own tick makes a game of it. */
@GameState
final class Ward {
  @GameState static int savedIds;

  @Interpolate float x;
  @Interpolate float y;
  @Interpolate float spin;
  @Interpolate float healthBar = 100;
  @Interpolate final float[] xs = new float[8];

  @Interpolate(DEGREES)
  float heading;

  @Interpolate(wrap = 800)
  float scrollX;

  @Interpolate(snapAbove = 50)
  float portalX;

  float vx;
  float vy;
  float timer;
  float distance;
  float nearest = Float.POSITIVE_INFINITY;
  float lastX;
  int frames;
  int score;
  long stamp;
  transient int unsaved;
  @Shared final Random sharedRandom = new Random(1);

  final Random random = new GameRandom(1);
  final Vec2 position = new Vec2(0, 0);
  final Ship ship = new Ship();
  final Crate crate = new Crate();
  final List<Ship> ships = new ArrayList<>();
  final List<Crate> crates = new ArrayList<>();
  final Shot[] pool = {new Shot(), new Shot(), new Shot(), new Shot()};

  static final class Vec2 {
    float x;
    float y;

    Vec2(float x, float y) {
      this.x = x;
      this.y = y;
    }
  }

  record Spot(double x, double y) {}

  static final class Rect {
    float x;
    float y;
    float width = 16;
  }

  static class Ship {
    @Interpolate Vec2 pos = new Vec2(0, 0);
    final Vec2 velocity = new Vec2(0, 0);
    final Vec2 wobble = new Vec2(0, 0);
    final Rect bounds = new Rect();
    final Rect shadow = new Rect();
    final Turret turret = new Turret();
    int age;
  }

  static final class Tanker extends Ship {}

  static final class Turret {
    @Interpolate float x;
  }

  /** Blends nothing. */
  static final class Crate {
    float x;
    int y;
    Vec2 position = new Vec2(0, 0);
    Spot location = new Spot(0, 0);
    final Rect hitBox = new Rect();
  }

  static final class Shot {
    @Interpolate float x;
    @Generation int generation;
    boolean alive;
  }

  Ward withShips() {
    for (int i = 0; i < 6; i++) {
      Ship added = i % 2 == 0 ? new Ship() : new Tanker();
      added.pos.x = 100 * i;
      added.turret.x = added.pos.x;
      added.velocity.x = 40 + 10 * i;
      ships.add(added);
      crates.add(new Crate());
    }
    return this;
  }
}
