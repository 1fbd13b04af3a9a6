package dev.midtick.benchmarks.state;

import dev.midtick.annotation.GameState;
import java.util.Arrays;
import java.util.Random;

/** A large grid, of which a tick changes little. */
@GameState
public final class Terrain {
  private int[][] cells = {};
  private int ticks;

  private Terrain() {}

  /** Creates a square of random cells, the same ones every time. */
  public Terrain(int side) {
    Random random = new Random(1);
    cells = new int[side][];
    Arrays.setAll(cells, row -> random.ints(side).toArray());
  }

  /** Counts a tick, and changes {@code count} cells in rows that the last ticks left alone. */
  public void tick(int count) {
    ticks++;
    for (int i = 0; i < count; i++) {
      cells[(ticks * count + i) % cells.length][ticks * 31 % cells.length]++;
    }
  }
}
