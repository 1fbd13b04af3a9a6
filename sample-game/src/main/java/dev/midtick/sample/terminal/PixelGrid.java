package dev.midtick.sample.terminal;

import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.graphics.TextGraphics;
import dev.midtick.sample.game.Arena;
import dev.midtick.sample.game.Body;
import dev.midtick.sample.game.Bullet;
import dev.midtick.sample.game.Burst;
import dev.midtick.sample.game.Enemy;
import dev.midtick.sample.game.Hue;
import dev.midtick.sample.game.Wall;
import dev.midtick.sample.game.World;
import dev.midtick.sample.play.Colours;
import dev.midtick.sample.play.Sparks;
import java.util.Arrays;

/** A world as square pixels, two to a character cell, as large as fits. */
final class PixelGrid {
  private static final int FLOOR = 0x1c1c1c;
  private static final int WALL = 0x5f5f87;

  private final float scale;
  private final int width;
  private final int height;
  private final int[] pixels;

  PixelGrid(Arena arena, int columns, int rows) {
    scale = Math.min(columns / arena.width(), 2 * rows / arena.height());
    width = Math.round(arena.width() * scale);
    height = Math.round(arena.height() * scale / 2) * 2;
    pixels = new int[width * height];
  }

  /** Returns the nearest of the 256 colours that nearly all terminals have. */
  static TextColor colour(int rgb) {
    int red = rgb >> 16;
    int green = (rgb >> 8) & 0xff;
    int blue = rgb & 0xff;
    if (red == green && green == blue) {
      return new TextColor.Indexed(232 + Math.max(0, Math.min(23, (red - 8) / 10)));
    }
    return new TextColor.Indexed(16 + 36 * level(red) + 6 * level(green) + level(blue));
  }

  void paint(World world) {
    Arrays.fill(pixels, FLOOR);
    world.arena().walls().forEach(this::paintWall);
    world.bursts().forEach(this::paintBurst);
    world.pickups().forEach(pickup -> paintBody(pickup, Colours.of(Hue.PICKUP)));
    for (Enemy enemy : world.enemies()) {
      int rgb = Colours.of(enemy.hue());
      paintBody(enemy, enemy.arrival() < 1 ? dim(rgb) : rgb);
    }
    world.bullets().forEachFlying(this::paintBullet);
    world.forEachShip(
        (ship, seat) -> paintBody(ship, ship.isShielded() ? 0xffffff : Colours.ofSeat(seat)));
  }

  void paint(Sparks sparks) {
    sparks.forEach((x, y, angle, left, hue) -> plot(x, y, dim(Colours.of(hue))));
  }

  /** Marks the centre of each ship and enemy, for the onion skin. */
  void mark(World world, int rgb) {
    world.forEachShip((ship, seat) -> plot(ship.x(), ship.y(), rgb));
    world.enemies().forEach(enemy -> plot(enemy.x(), enemy.y(), rgb));
  }

  /** Writes the pixels from a row down, centred across the screen. */
  void show(TextGraphics text, int top) {
    int left = (text.getSize().getColumns() - width) / 2;
    for (int y = 0; y < height; y += 2) {
      for (int x = 0; x < width; x++) {
        int upper = pixels[y * width + x];
        int lower = pixels[(y + 1) * width + x];
        text.setForegroundColor(colour(upper == FLOOR ? lower : upper));
        text.setBackgroundColor(colour(upper == FLOOR ? upper : lower));
        text.setCharacter(left + x, top + y / 2, block(upper, lower));
      }
    }
  }

  private void paintWall(Wall wall) {
    fill(wall.left(), wall.top(), wall.width(), wall.height(), WALL);
  }

  private void paintBurst(Burst burst) {
    double reach = burst.radius() * burst.progress();
    for (int i = 0; i < 8; i++) {
      double angle = i * Math.PI / 4;
      plot(
          burst.x() + reach * Math.cos(angle),
          burst.y() + reach * Math.sin(angle),
          dim(Colours.of(burst.hue())));
    }
  }

  private void paintBullet(Bullet bullet) {
    plot(bullet.x(), bullet.y(), Colours.of(bullet.isHostile() ? Hue.GUNNER : Hue.SHOT));
  }

  private void paintBody(Body body, int rgb) {
    float radius = body.radius();
    fill(body.x() - radius, body.y() - radius, 2 * radius, 2 * radius, rgb);
  }

  private void plot(double x, double y, int rgb) {
    set((int) Math.floor(x * scale), (int) Math.floor(y * scale), rgb);
  }

  /** Rounds the size apart from the place, so that a moving thing keeps its shape. */
  private void fill(float left, float top, float across, float down, int rgb) {
    for (int y = 0; y < Math.max(1, Math.round(down * scale)); y++) {
      for (int x = 0; x < Math.max(1, Math.round(across * scale)); x++) {
        set(Math.round(left * scale) + x, Math.round(top * scale) + y, rgb);
      }
    }
  }

  private void set(int x, int y, int rgb) {
    if (x >= 0 && x < width && y >= 0 && y < height) {
      pixels[y * width + x] = rgb;
    }
  }

  /** Things are ink and the floor is paper, so the picture also reads without colour. */
  private static char block(int upper, int lower) {
    if (upper == FLOOR) {
      return lower == FLOOR ? ' ' : '▄';
    }
    return upper == lower ? '█' : '▀';
  }

  private static int dim(int rgb) {
    return (rgb >> 1) & 0x7f7f7f;
  }

  /** The colour cube's levels are 0, then 95 to 255 in steps of 40. */
  private static int level(int channel) {
    return channel < 48 ? 0 : Math.max(1, (channel - 35) / 40);
  }
}
