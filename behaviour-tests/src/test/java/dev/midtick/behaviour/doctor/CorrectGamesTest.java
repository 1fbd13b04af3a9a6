package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.doctor.Clinic.loopOf;

import dev.midtick.Doctor;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Tick;
import dev.midtick.behaviour.doctor.Ward.Ship;
import dev.midtick.behaviour.doctor.Ward.Shot;
import dev.midtick.behaviour.doctor.Ward.Vec2;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No false alarms. */
final class CorrectGamesTest {
  private GameLoop<Ward> loop;

  private interface Game {
    void tick(Ward w, Tick tick, GameLoop<Ward> loop);
  }

  static Stream<Named<Game>> games() {
    return Stream.of(
        Named.of("a ball with gravity, drag and bounces", (w, tick, loop) -> ball(w, tick.dt())),
        Named.of("timers, counters and scores", (w, tick, loop) -> counters(w, tick)),
        Named.of("a fleet that spawns, wanders and dies", (w, tick, loop) -> fleet(w, tick.dt())),
        Named.of("a pool with generations", (w, tick, loop) -> pool(w, tick.dt())),
        Named.of("snaps and wraps", CorrectGamesTest::snaps),
        Named.of("hit boxes", (w, tick, loop) -> boxes(w, tick.dt())),
        Named.of("dashes and easing", (w, tick, loop) -> dashes(w, tick.dt())),
        Named.of("a rush into a near wall", (w, tick, loop) -> rush(w, tick)),
        Named.of("steps on a grid", (w, tick, loop) -> grid(w, tick.dt())));
  }

  @ParameterizedTest
  @MethodSource("games")
  void correctGameHasNoFinding(Game game) {
    for (int rate : new int[] {4, 15, 60}) {
      // This mode gets every check.
      loop =
          loopOf((w, tick) -> game.tick(w, tick, loop))
              .mode(Mode.ACCUMULATED_RENDER_TICK)
              .tickRate(rate)
              .build();
      StringBuilder screen = new StringBuilder();
      Consumer<Ward> draw =
          w -> {
            w.unsaved++;
            w.ships.forEach(ship -> screen.append(ship.pos.x));
          };

      assertThat(Doctor.examine(loop, 30 + 3 * rate, draw)).isEmpty();
      assertThat(screen.length()).isGreaterThan(0);
    }
  }

  private static void ball(Ward w, float dt) {
    w.vx = (w.vx == 0 ? 400 : w.vx) * (float) Math.exp(-0.4 * dt);
    w.vy += 900 * dt;
    w.x += w.vx * dt;
    w.y += w.vy * dt;
    if (w.y > 200) {
      w.y = 200;
      w.vy = -0.6f * Math.abs(w.vy);
    }
    if (w.x < 0 || w.x > 300) {
      w.x = Math.max(0, Math.min(300, w.x));
      w.vx = -w.vx;
    }
  }

  private static void counters(Ward w, Tick tick) {
    w.frames++;
    w.score += 10;
    w.stamp = (long) (tick.time() * 1000);
    w.distance += 3;
    w.timer -= tick.dt();
    if (w.timer <= 0) {
      w.timer += 0.7f;
      w.healthBar = w.healthBar > 20 ? w.healthBar - 20 : 100;
      w.nearest = Math.min(w.nearest, ++Ward.savedIds);
    }
  }

  private static void fleet(Ward w, float dt) {
    w.timer += dt;
    if (w.timer > 0.5f) {
      w.timer = 0;
      w.ships.remove(1 + w.random.nextInt(3));
      Ship added = new Ship();
      added.pos = new Vec2(w.random.nextInt(800), w.random.nextInt(600));
      w.ships.add(w.random.nextInt(4), added);
    }
    for (Ship ship : w.ships) {
      ship.age++;
      ship.velocity.x += (float) w.random.nextGaussian() * 50 * dt;
      ship.velocity.y = 20 + 10 * w.random.nextFloat();
      ship.wobble.x = (float) Math.sin(ship.age);
      ship.pos = new Vec2(ship.pos.x + ship.velocity.x * dt, ship.pos.y + ship.velocity.y * dt);
    }
  }

  private static void pool(Ward w, float dt) {
    w.timer -= dt;
    for (Shot shot : w.pool) {
      if (shot.alive) {
        shot.x += 300 * dt;
        shot.alive = shot.x < 300;
        shot.x = shot.alive ? shot.x : -1000;
      } else if (w.timer <= 0) {
        w.timer = 0.4f;
        shot.alive = true;
        shot.generation++;
        shot.x = 0;
      }
    }
  }

  private static void snaps(Ward w, Tick tick, GameLoop<Ward> loop) {
    w.heading = (w.heading + 200 * tick.dt()) % 360;
    w.spin += 200 * tick.dt();
    w.scrollX = (w.scrollX + 400 * tick.dt()) % 800;
    w.portalX = (w.portalX + 100 * tick.dt()) % 220;
    w.ship.pos.x += 100 * tick.dt();
    if (w.ship.pos.x > 250) {
      w.ship.pos.x = -400;
      loop.snap(w.ship);
    }
    w.ship.turret.x = w.ship.pos.x + 4;
  }

  private static void boxes(Ward w, float dt) {
    w.lastX = w.x;
    w.crate.x = w.x; // A tick behind.
    w.x += 60 * dt;
    w.crate.position = new Vec2(w.x * 32, 0);
    for (Ship ship : w.ships) {
      ship.pos.x += ship.velocity.x * dt;
      ship.bounds.x += ship.velocity.x * dt;
      ship.shadow.x = ship.pos.x - ship.shadow.width / 2;
    }
  }

  private static void dashes(Ward w, float dt) {
    w.timer = (w.timer + dt) % 1.5f;
    w.x += (w.timer > 1.2f ? 900 : 100) * dt;
    w.ship.pos.x += (w.x - w.ship.pos.x) * (float) -Math.expm1(-10 * dt);
    w.distance += dt;
    w.xs[0] = 100 * (float) Math.sin(3 * w.distance);
    w.xs[1] += w.timer > 1 ? 200 * dt : 0;
  }

  private static void rush(Ward w, Tick tick) {
    w.x = Math.min(12, w.x + (tick.number() >= 5 ? 900 * tick.dt() : 0));
  }

  private static void grid(Ward w, float dt) {
    w.timer += dt;
    if (w.timer >= 0.75f) {
      w.timer = 0;
      w.x += 32;
      w.crate.y += 32;
    }
  }
}
