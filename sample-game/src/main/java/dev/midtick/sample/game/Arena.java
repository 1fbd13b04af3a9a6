package dev.midtick.sample.game;

import dev.midtick.annotation.Shared;
import java.util.List;

/** A level: its size, where the player starts, and its walls. No tick changes it. */
@Shared
public record Arena(float width, float height, float startX, float startY, List<Wall> walls) {
  /** The level of a real game. */
  public static final Arena MAIN =
      new Arena(
          960,
          540,
          480,
          270,
          List.of(
              new Wall(180, 120, 120, 30),
              new Wall(660, 120, 120, 30),
              new Wall(180, 390, 120, 30),
              new Wall(660, 390, 120, 30),
              new Wall(330, 225, 30, 90),
              new Wall(600, 225, 30, 90)));

  /** The level for practice. */
  public static final Arena YARD =
      new Arena(480, 270, 75, 135, List.of(new Wall(210, 45, 60, 30), new Wall(210, 195, 60, 30)));

  /** Returns whether a circle fits here, inside the arena and clear of its walls. */
  public boolean isFree(float x, float y, float radius) {
    if (x < radius || y < radius || x > width - radius || y > height - radius) {
      return false;
    }
    for (Wall wall : walls) {
      if (wall.overlaps(x, y, radius)) {
        return false;
      }
    }
    return true;
  }
}
