package dev.midtick.sample.play;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.TickInput;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.game.World;
import dev.midtick.sample.play.Trace.Point;
import dev.midtick.sample.play.Trace.Sample;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One practice game per mode, on one clock and one input. A script plays them until someone takes
 * over.
 */
public final class Comparison {
  /** Slow enough for anyone to see each tick. */
  public static final int TICK_RATE = 4;

  private final TickInput<Action> input = TickInput.of(Action.class);
  private final List<Game> games = new ArrayList<>();
  private final Map<Mode, Trace> traces = new EnumMap<>(Mode.class);
  private final JointRewind history;
  private boolean scripted = true;
  private double time;

  /** Starts the games, with a history if {@code rewinds}. */
  public Comparison(long seed, int tickRate, boolean rewinds) {
    for (Mode mode : Game.MODES) {
      Game game = new Game(new Settings(seed, true), mode, tickRate, input, rewinds);
      games.add(game);
      Point start = shownShip(game);
      traces.put(mode, new Trace(new Sample(0, start, start)));
    }
    history = new JointRewind(games, game(Mode.FIXED).loop(), game(Mode.VARIABLE).loop());
  }

  /** Returns the game that runs in a mode. */
  public Game game(Mode mode) {
    return games.get(Game.MODES.indexOf(mode));
  }

  /** Returns what a mode has shown lately. */
  public Trace trace(Mode mode) {
    return Objects.requireNonNull(traces.get(mode));
  }

  /** Returns whether the script is still playing. */
  public boolean isScripted() {
    return scripted;
  }

  /** Returns the games, in the order of the modes. */
  public List<Game> games() {
    return games;
  }

  /** Leaves the input to a player. */
  public void endScript() {
    scripted = false;
    input.releaseAll();
  }

  /** Lets one frame's time pass. */
  public void update(double seconds) {
    GameLoop<World> clock = game(Mode.FIXED).loop();
    double passed = clock.isPaused() ? 0 : seconds * clock.timeScale();
    advanceScript(passed);
    games.forEach(game -> game.update(seconds));
    history.noteFrame(time);
    sample();
  }

  /** Spends a frame going backwards, as far as the history reaches. */
  public void rewind(double seconds) {
    time = history.rewind(time, seconds * Game.REWIND_SPEED * game(Mode.FIXED).loop().timeScale());
    sample();
  }

  /** Runs one tick. */
  public void step() {
    advanceScript(1.0 / game(Mode.FIXED).loop().tickRate());
    games.forEach(Game::step);
  }

  private void advanceScript(double seconds) {
    if (scripted) {
      Autopilot.steer(input, time + seconds / 2);
    }
    time += seconds;
  }

  private void sample() {
    // A render tick is the last real tick plus the input and time since: the game at this instant.
    // VARIABLE would not do as the yardstick, because its world drifts away from the others.
    Point due = shownShip(game(Mode.RENDER_TICK));
    traces.forEach((mode, trace) -> trace.add(new Sample(time, shownShip(game(mode)), due)));
  }

  private static Point shownShip(Game game) {
    Point[] ship = new Point[1];
    game.loop().render(world -> ship[0] = new Point(world.player().x(), world.player().y()));
    return ship[0];
  }
}
