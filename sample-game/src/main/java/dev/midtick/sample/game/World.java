package dev.midtick.sample.game;

import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** The whole state of a game. Midtick finds the other state classes from here. */
@GameState
public sealed class World permits TeamWorld {
  private static final float GAME_OVER_TIME = 3;

  private final boolean practice;
  private final Arena arena;
  private final Player player;
  private final Spawner spawner;
  private final Score score = new Score();
  private final BulletPool bullets = new BulletPool();
  private final List<Enemy> enemies = new ArrayList<>();
  private final List<Pickup> pickups = new ArrayList<>();
  private final List<Burst> bursts = new ArrayList<>();
  private float timeDead;

  /** Starts a game. Equal settings give equal worlds. */
  public World(Settings settings) {
    practice = settings.practice();
    arena = practice ? Arena.YARD : Arena.MAIN;
    player = settings.rules() == 1 ? new Player(arena) : new DoubleTapPlayer(arena);
    spawner = new Spawner(settings.seed());
  }

  /** Returns the level. */
  public Arena arena() {
    return arena;
  }

  /** Returns the first seat's ship, which is always there. */
  public Player player() {
    return player;
  }

  /** Returns for how many players it has room. */
  public int seats() {
    return 1;
  }

  /** Returns a seat's ship, or null while nobody sits there. */
  public @Nullable Player ship(int seat) {
    return player;
  }

  /** Visits each ship that is not lost, with its seat. */
  public final void forEachShip(ObjIntConsumer<Player> visitor) {
    for (int seat = 0; seat < seats(); seat++) {
      Player ship = ship(seat);
      if (ship != null && ship.isAlive()) {
        visitor.accept(ship, seat);
      }
    }
  }

  /** Returns whether all ships are lost. */
  public final boolean isOver() {
    return !nearestShip(player).isAlive();
  }

  /** Returns the score. */
  public Score score() {
    return score;
  }

  /** Returns the bullets of both sides. */
  public BulletPool bullets() {
    return bullets;
  }

  /** Returns the enemies, for reading only. */
  public List<Enemy> enemies() {
    return enemies;
  }

  /** Returns the pickups, for reading only. */
  public List<Pickup> pickups() {
    return pickups;
  }

  /** Returns the explosions, for reading only. */
  public List<Burst> bursts() {
    return bursts;
  }

  /** Returns the version of the rules. It follows from the state, so a save or a clip keeps it. */
  int rules() {
    return player instanceof DoubleTapPlayer ? 2 : 1;
  }

  boolean isPractice() {
    return practice;
  }

  void add(Enemy enemy) {
    enemies.add(enemy);
  }

  void add(Pickup pickup) {
    pickups.add(pickup);
  }

  void add(Burst burst) {
    bursts.add(burst);
  }

  @Nullable Enemy nearestEnemy(Player ship) {
    Enemy nearest = null;
    for (Enemy enemy : enemies) {
      if (enemy.isActive()
          && (nearest == null || ship.distanceTo(enemy) < ship.distanceTo(nearest))) {
        nearest = enemy;
      }
    }
    return nearest;
  }

  final Player nearestShip(Body body) {
    return nearestShip(body.x(), body.y());
  }

  /** Returns a lost ship only if all are. */
  final Player nearestShip(float x, float y) {
    Player nearest = player;
    for (int seat = 1; seat < seats(); seat++) {
      Player ship = ship(seat);
      if (ship != null
          && ship.isAlive()
          && (!nearest.isAlive() || ship.distanceTo(x, y) < nearest.distanceTo(x, y))) {
        nearest = ship;
      }
    }
    return nearest;
  }

  /** Hears whether somebody sits in a seat. */
  void setTaken(int seat, boolean isTaken) {}

  /** Moves the ships for one step. */
  void fly(List<Controls> seats, Effects effects, float dt) {
    player.update(this, seats.get(0), effects, dt);
  }

  void update(List<Controls> seats, Effects effects, float dt) {
    int oldBursts = bursts.size();
    if (!isOver()) {
      fly(seats, effects, dt);
      spawner.update(this, dt);
    } else {
      timeDead += dt;
      if (timeDead >= GAME_OVER_TIME) {
        startRound();
      }
    }
    for (Enemy enemy : enemies) {
      enemy.update(this, effects, dt);
    }
    bullets.forEachFlying(bullet -> bullet.update(this, effects, dt));
    removeDead();
    pickups.removeIf(pickup -> pickup.update(this, dt));
    bursts.subList(oldBursts, bursts.size()).forEach(effects::startHere);
    bursts.removeIf(burst -> burst.update(dt));
    score.update(dt);
  }

  private void removeDead() {
    // Backwards, because a dying enemy may add others.
    for (int i = enemies.size() - 1; i >= 0; i--) {
      if (enemies.get(i).isDead()) {
        Enemy dead = enemies.remove(i);
        dead.die(this);
        spawner.dropLoot(this, dead);
      }
    }
  }

  void startRound() {
    timeDead = 0;
    enemies.clear();
    pickups.clear();
    bullets.forEachFlying(Bullet::stop);
    score.reset();
    spawner.reset();
    player.respawn(arena);
  }
}
