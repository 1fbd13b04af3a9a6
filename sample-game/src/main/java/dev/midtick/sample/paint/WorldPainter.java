package dev.midtick.sample.paint;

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
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Rectangle2D;

/** Draws a world in arena units. It reads plain fields and knows nothing of modes. */
final class WorldPainter {
  private static final int GRID_STEP = 30;

  private final Pen pen;

  /** Takes over a pen, and keeps it inside the arena. */
  WorldPainter(Pen pen, Arena arena) {
    this.pen = pen;
    pen.graphics().clip(new Rectangle2D.Float(0, 0, arena.width(), arena.height()));
  }

  void paint(World world) {
    paintArena(world.arena());
    world.pickups().forEach(this::paintPickup);
    world.enemies().forEach(this::paintEnemy);
    world.bullets().forEachFlying(this::paintBullet);
    world.bursts().forEach(this::paintBurst);
    if (world.player().isAlive()) {
      paintPlayer(world.player());
    }
  }

  void paint(Sparks sparks) {
    sparks.forEach(
        (x, y, angle, left, hue) ->
            pen.stroke(Pen.ray(x, y, angle, 0, 2 + 8 * left), Pen.fade(colour(hue), left), 2));
  }

  void paintOnionSkin(GameLoop<World> loop) {
    loop.renderPrevious(world -> paintOutlines(world, new Color(Colours.PREVIOUS_TICK)));
    paintOutlines(loop.state(), new Color(Colours.CURRENT_TICK));
  }

  static Color colour(Hue hue) {
    return new Color(Colours.of(hue));
  }

  private void paintOutlines(World world, Color colour) {
    pen.stroke(Outlines.of(world.player()), colour, 2);
    world.enemies().forEach(enemy -> pen.stroke(Outlines.of(enemy), colour, 2));
    world.bullets().forEachFlying(bullet -> pen.stroke(Outlines.of(bullet), colour, 1.5));
  }

  private void paintArena(Arena arena) {
    Pen plain = pen.crisp();
    plain.fill(new Rectangle2D.Float(0, 0, arena.width(), arena.height()), Pen.FLOOR);
    for (int x = GRID_STEP; x < arena.width(); x += GRID_STEP) {
      plain.hairline(x, 0, x, arena.height(), Pen.GRID);
    }
    for (int y = GRID_STEP; y < arena.height(); y += GRID_STEP) {
      plain.hairline(0, y, arena.width(), y, Pen.GRID);
    }
    for (Wall wall : arena.walls()) {
      Shape box = Pen.box(wall.left(), wall.top(), wall.width(), wall.height());
      pen.fill(box, Pen.SOLID);
      pen.stroke(box, Pen.EDGE, 1.5);
    }
  }

  private void paintPlayer(Player player) {
    Color colour = colour(Hue.PLAYER);
    if (player.isDashing()) {
      for (int i = 1; i <= 3; i++) {
        Shape wake = Pen.ray(player.x(), player.y(), player.dashAngle(), 0, -22.0 * i);
        pen.stroke(wake, Pen.fade(colour, 0.2), 26 - 6 * i);
      }
    }
    if (player.isShielded()) {
      pen.glow(Pen.circle(player.x(), player.y(), 26), Pen.fade(colour, 0.6), 1.5);
    }
    if (player.dashCharge() < 1) {
      paintDial(player.x(), player.y(), 22, player.dashCharge(), Pen.fade(colour, 0.5));
    }
    Shape hull = Outlines.of(player);
    pen.glow(hull, colour, 2.5);
    pen.fill(hull, player.isDashing() ? Pen.BRIGHT : colour);
  }

  private void paintEnemy(Enemy enemy) {
    Color colour = colour(enemy.hue());
    Shape hull = Outlines.of(enemy);
    float arrival = enemy.arrival();
    if (arrival < 1) {
      Shape ring = Pen.circle(enemy.x(), enemy.y(), enemy.radius() * (3 - 2 * arrival));
      pen.stroke(ring, Pen.fade(colour, 0.6 * arrival), 1.5);
      pen.fill(hull, Pen.fade(colour, 0.4 * arrival));
      return;
    }
    if (enemy instanceof Charger charger && charger.isAiming()) {
      pen.stroke(Pen.ray(enemy.x(), enemy.y(), enemy.heading(), 28, 336), Pen.fade(colour, 0.2), 8);
    }
    pen.fill(hull, enemy.isFlashing() ? Pen.BRIGHT : Pen.fade(colour, 0.25));
    pen.glow(hull, colour, 2);
  }

  private void paintBullet(Bullet bullet) {
    if (bullet.isHostile()) {
      pen.glow(Outlines.of(bullet), colour(Hue.GUNNER), 3);
      pen.fill(Outlines.of(bullet), Pen.BRIGHT);
    } else {
      pen.glow(Pen.ray(bullet.x(), bullet.y(), bullet.heading(), -9, 2), colour(Hue.SHOT), 3);
    }
  }

  private void paintPickup(Pickup pickup) {
    Color colour = colour(Hue.PICKUP);
    float x = pickup.x();
    float y = pickup.y();
    pen.fill(Outlines.of(pickup), Pen.fade(colour, 0.2));
    paintDial(x, y, pickup.radius() + 2, pickup.freshness(), colour);
    switch (pickup.kind()) {
      case REPAIR -> {
        pen.stroke(Pen.ray(x, y, 0, -6, 6), colour, 3);
        pen.stroke(Pen.ray(x, y, Math.PI / 2, -6, 6), colour, 3);
      }
      case SPREAD -> {
        for (int i = -1; i <= 1; i++) {
          pen.stroke(Pen.ray(x, y + 8, i * 0.5 - Math.PI / 2, 5, 14), colour, 2);
        }
      }
    }
  }

  private void paintBurst(Burst burst) {
    double left = 1 - burst.progress();
    double reach = burst.radius() * (1 - left * left * left);
    Color colour = Pen.fade(colour(burst.hue()), left);
    int sparks = 4 + (int) (burst.radius() / 6);
    for (int i = 0; i < sparks; i++) {
      // The golden angle and an uneven length scatter the sparks with no random numbers.
      double far = reach * (0.6 + 0.15 * (i * 3 % 5));
      double angle = burst.heading() + i * 2.4;
      pen.stroke(Pen.ray(burst.x(), burst.y(), angle, far * (1 - 0.4 * left), far), colour, 2);
    }
    if (burst.radius() > 20) {
      pen.stroke(Pen.circle(burst.x(), burst.y(), reach * 0.7), colour, 3 * left * left + 0.2);
    }
    if (burst.points() > 0) {
      double y = burst.y() - 12 - 20 * burst.progress();
      pen.textCentred(
          "+" + burst.points(), burst.x(), y, Pen.LABEL, Pen.fade(Pen.BRIGHT, 2 * left));
    }
  }

  private void paintDial(double x, double y, double radius, double part, Color colour) {
    Shape arc =
        new Arc2D.Double(
            x - radius, y - radius, 2 * radius, 2 * radius, 90, -360 * part, Arc2D.OPEN);
    pen.stroke(arc, colour, 2);
  }
}
