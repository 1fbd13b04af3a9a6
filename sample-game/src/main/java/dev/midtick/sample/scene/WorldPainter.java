package dev.midtick.sample.scene;

import dev.midtick.GameLoop;
import dev.midtick.sample.game.Arena;
import dev.midtick.sample.game.Bullet;
import dev.midtick.sample.game.Burst;
import dev.midtick.sample.game.Charger;
import dev.midtick.sample.game.Enemy;
import dev.midtick.sample.game.Hue;
import dev.midtick.sample.game.Pickup;
import dev.midtick.sample.game.Player;
import dev.midtick.sample.game.Wall;
import dev.midtick.sample.game.World;
import dev.midtick.sample.play.Colours;
import dev.midtick.sample.play.Sparks;

/** Draws a world in arena units. It reads plain fields and knows nothing of modes. */
public final class WorldPainter {
  private static final int GRID_STEP = 30;

  private final Surface pen;

  /** Takes a surface that is measured in arena units, and cuts off what leaves the arena. */
  public WorldPainter(Surface pen) {
    this.pen = pen;
  }

  /** Draws the floor and all that is on it. */
  public void paint(World world) {
    paintArena(world.arena());
    world.pickups().forEach(this::paintPickup);
    world.enemies().forEach(this::paintEnemy);
    world.bullets().forEachFlying(this::paintBullet);
    world.bursts().forEach(this::paintBurst);
    world.forEachShip(this::paintPlayer);
  }

  /** Draws the sparks, over the world. */
  public void paint(Sparks sparks) {
    sparks.forEach(
        (x, y, angle, left, hue) ->
            pen.stroke(Figure.ray(x, y, angle, 0, 2 + 8 * left), Ink.of(hue).fade(left), 2));
  }

  /** Outlines the last two ticks, over the world. */
  public void paintOnionSkin(GameLoop<World> loop) {
    loop.renderPrevious(world -> paintOutlines(world, Ink.of(Colours.PREVIOUS_TICK)));
    paintOutlines(loop.state(), Ink.of(Colours.CURRENT_TICK));
  }

  private void paintOutlines(World world, Ink colour) {
    world.forEachShip((ship, seat) -> pen.stroke(Outlines.of(ship), colour, 2));
    world.enemies().forEach(enemy -> pen.stroke(Outlines.of(enemy), colour, 2));
    world.bullets().forEachFlying(bullet -> pen.stroke(Outlines.of(bullet), colour, 1.5));
  }

  private void paintArena(Arena arena) {
    pen.floor(arena.width(), arena.height(), GRID_STEP);
    for (Wall wall : arena.walls()) {
      Figure box = Figure.box(wall.left(), wall.top(), wall.width(), wall.height());
      pen.fill(box, Ink.SOLID);
      pen.stroke(box, Ink.EDGE, 1.5);
    }
  }

  private void paintPlayer(Player player, int seat) {
    Ink colour = Ink.of(Colours.ofSeat(seat));
    if (player.isDashing()) {
      for (int i = 1; i <= 3; i++) {
        Figure wake = Figure.ray(player.x(), player.y(), player.dashAngle(), 0, -22.0 * i);
        pen.stroke(wake, colour.fade(0.2), 26 - 6 * i);
      }
    }
    if (player.isShielded()) {
      pen.glow(Figure.circle(player.x(), player.y(), 26), colour.fade(0.6), 1.5);
    }
    if (player.dashCharge() < 1) {
      paintDial(player.x(), player.y(), 22, player.dashCharge(), colour.fade(0.5));
    }
    Figure hull = Outlines.of(player);
    pen.glow(hull, colour, 2.5);
    pen.fill(hull, player.isDashing() ? Ink.BRIGHT : colour);
  }

  private void paintEnemy(Enemy enemy) {
    Ink colour = Ink.of(enemy.hue());
    Figure hull = Outlines.of(enemy);
    float arrival = enemy.arrival();
    if (arrival < 1) {
      Figure ring = Figure.circle(enemy.x(), enemy.y(), enemy.radius() * (3 - 2 * arrival));
      pen.stroke(ring, colour.fade(0.6 * arrival), 1.5);
      pen.fill(hull, colour.fade(0.4 * arrival));
      return;
    }
    if (enemy instanceof Charger charger && charger.isAiming()) {
      pen.stroke(Figure.ray(enemy.x(), enemy.y(), enemy.heading(), 28, 336), colour.fade(0.2), 8);
    }
    pen.fill(hull, enemy.isFlashing() ? Ink.BRIGHT : colour.fade(0.25));
    pen.glow(hull, colour, 2);
  }

  private void paintBullet(Bullet bullet) {
    if (bullet.isHostile()) {
      pen.glow(Outlines.of(bullet), Ink.of(Hue.GUNNER), 3);
      pen.fill(Outlines.of(bullet), Ink.BRIGHT);
    } else {
      pen.glow(Figure.ray(bullet.x(), bullet.y(), bullet.heading(), -9, 2), Ink.of(Hue.SHOT), 3);
    }
  }

  private void paintPickup(Pickup pickup) {
    Ink colour = Ink.of(Hue.PICKUP);
    float x = pickup.x();
    float y = pickup.y();
    pen.fill(Outlines.of(pickup), colour.fade(0.2));
    paintDial(x, y, pickup.radius() + 2, pickup.freshness(), colour);
    switch (pickup.kind()) {
      case REPAIR -> {
        pen.stroke(Figure.ray(x, y, 0, -6, 6), colour, 3);
        pen.stroke(Figure.ray(x, y, Math.PI / 2, -6, 6), colour, 3);
      }
      case SPREAD -> {
        for (int i = -1; i <= 1; i++) {
          pen.stroke(Figure.ray(x, y + 8, i * 0.5 - Math.PI / 2, 5, 14), colour, 2);
        }
      }
    }
  }

  private void paintBurst(Burst burst) {
    double left = 1 - burst.progress();
    double reach = burst.radius() * (1 - left * left * left);
    Ink colour = Ink.of(burst.hue()).fade(left);
    int sparks = 4 + (int) (burst.radius() / 6);
    for (int i = 0; i < sparks; i++) {
      // The golden angle and an uneven length scatter the sparks with no random numbers.
      double far = reach * (0.6 + 0.15 * (i * 3 % 5));
      double angle = burst.heading() + i * 2.4;
      pen.stroke(Figure.ray(burst.x(), burst.y(), angle, far * (1 - 0.4 * left), far), colour, 2);
    }
    if (burst.radius() > 20) {
      pen.stroke(Figure.circle(burst.x(), burst.y(), reach * 0.7), colour, 3 * left * left + 0.2);
    }
    if (burst.points() > 0) {
      double y = burst.y() - 12 - 20 * burst.progress();
      pen.label("+" + burst.points(), burst.x(), y, Ink.BRIGHT.fade(2 * left));
    }
  }

  private void paintDial(double x, double y, double radius, double part, Ink colour) {
    pen.stroke(path -> path.arc(x, y, radius, part), colour, 2);
  }
}
