package dev.midtick.sample.paint;

import dev.midtick.GameLoop;
import dev.midtick.sample.game.Arena;
import dev.midtick.sample.game.Hue;
import dev.midtick.sample.game.Player;
import dev.midtick.sample.game.Score;
import dev.midtick.sample.game.World;
import dev.midtick.sample.play.Colours;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.scene.WorldPainter;
import java.awt.Color;
import java.awt.geom.Point2D;

/** Draws one game at full size, with its score and health. */
final class GamePainter {
  private GamePainter() {}

  static void paint(Pen screen, Game game, boolean onionSkin) {
    GameLoop<World> loop = game.loop();
    Arena arena = loop.state().arena();
    Pen pen = screen.at(Screen.MARGIN, Screen.TOP, scale(arena));
    WorldPainter painter = new WorldPainter(PenSurface.inside(arena, pen));
    loop.render(world -> paint(pen, world, game.ownSeat()));
    painter.paint(game.sparks());
    if (onionSkin) {
      painter.paintOnionSkin(loop);
      double y = arena.height() - 12;
      double x = pen.text("previous tick", 14, y, Pen.LABEL, new Color(Colours.PREVIOUS_TICK));
      pen.text("current tick", x + 14, y, Pen.LABEL, new Color(Colours.CURRENT_TICK));
    }
  }

  /** Draws a world as it is, without a loop, for the player in a seat or for none. */
  static void paint(Pen pen, World world, int ownSeat) {
    new WorldPainter(PenSurface.inside(world.arena(), pen)).paint(world);
    paintScore(pen, world);
    Player ship = ownSeat < 0 ? null : world.ship(ownSeat);
    if (ship != null) {
      paintOwnShip(pen, world, ship, new Color(Colours.ofSeat(ownSeat)));
    }
  }

  static Point2D toArena(double x, double y, Arena arena) {
    return new Point2D.Double((x - Screen.MARGIN) / scale(arena), (y - Screen.TOP) / scale(arena));
  }

  private static double scale(Arena arena) {
    return Screen.INNER_WIDTH / arena.width();
  }

  private static void paintScore(Pen pen, World world) {
    Score score = world.score();
    Arena arena = world.arena();
    double x = pen.text(Integer.toString(score.points()), 14, 28, Pen.TITLE, Pen.BRIGHT);
    if (score.multiplier() > 1) {
      pen.text("x" + score.multiplier(), x + 10, 28, Pen.TITLE, Pen.colour(Hue.CHARGER));
    }
    pen.text("best " + score.best(), 14, 45, Pen.SMALL, Pen.DIM);
    if (world.isOver()) {
      double centre = arena.width() / 2;
      String hint = world.seats() > 1 ? "" : "Hold Backspace to take that back.";
      pen.textCentred("GAME OVER", centre, 170, Pen.BANNER, Pen.BRIGHT);
      pen.textCentred(hint, centre, 200, Pen.BODY, Pen.BRIGHT);
    }
  }

  private static void paintOwnShip(Pen pen, World world, Player ship, Color colour) {
    for (int i = 0; i < Player.MAX_HEALTH; i++) {
      double left = world.arena().width() - 10 - 26 * (Player.MAX_HEALTH - i);
      pen.fill(Pen.box(left, 14, 22, 10), i < ship.health() ? colour : Pen.SOLID);
    }
    if (world.seats() > 1 && !world.isOver()) {
      String label = ship.isAlive() ? "you" : "back soon";
      pen.textCentred(label, ship.x(), ship.y() - 28, Pen.SMALL, colour);
    }
  }
}
