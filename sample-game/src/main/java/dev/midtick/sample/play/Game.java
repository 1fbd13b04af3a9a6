package dev.midtick.sample.play;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.TickInput;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Rules;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.game.World;
import dev.midtick.sample.game.WorldOps;

/** One world with its input and its loop: all the wiring that Midtick needs. */
public final class Game {
  private static final int HISTORY_TICKS = 600;
  private static final double REWIND_SPEED = 2;

  private final TickInput<Action> input = TickInput.of(Action.class);
  private final Settings settings;
  private final GameLoop<World> loop;
  private double ticksToRewind;

  /** Starts a game. Practice keeps no history, so it cannot be rewound. */
  public Game(Settings settings, Mode mode, int tickRate) {
    this.settings = settings;
    loop =
        GameLoop.builder(new WorldOps(), new World(settings), new Rules(input))
            .input(input)
            .mode(mode)
            .tickRate(tickRate)
            .history(settings.practice() ? 0 : HISTORY_TICKS)
            .build();
  }

  /** Returns what this game started from. */
  public Settings settings() {
    return settings;
  }

  /** Returns the only way to influence the world. */
  public TickInput<Action> input() {
    return input;
  }

  /** Returns the loop. */
  public GameLoop<World> loop() {
    return loop;
  }

  /** Returns for what part of the last real tick an action was held, from 0 to 1. */
  public float heldInLastTick(Action action) {
    if (loop.mode() == Mode.VARIABLE) {
      return input.isDown(action) ? 1 : 0;
    }
    return Math.min(1, input.heldSeconds(action) * loop.tickRate());
  }

  /** Spends a frame going backwards, as far as the history reaches. */
  void rewind(double seconds) {
    // In VARIABLE a tick is a frame.
    double ticks = loop.mode() == Mode.VARIABLE ? 1 : seconds * loop.tickRate();
    ticksToRewind += ticks * REWIND_SPEED * loop.timeScale();
    int due = Math.min((int) ticksToRewind, loop.rewindableTicks());
    ticksToRewind %= 1;
    if (due > 0) {
      loop.rewind(due);
    }
  }
}
