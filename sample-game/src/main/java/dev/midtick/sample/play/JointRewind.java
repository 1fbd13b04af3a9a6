package dev.midtick.sample.play;

import dev.midtick.GameLoop;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Takes games that run side by side back to one time. A count of ticks would not do, since {@code
 * VARIABLE} has one for each frame.
 */
final class JointRewind {
  private final List<Game> games;
  private final GameLoop<?> fixed;
  private final GameLoop<?> variable;
  private final Deque<Frame> frames = new ArrayDeque<>();

  /** The game time that has been asked for, and is less than a tick. */
  private double owed;

  private record Frame(double time, long tickCount) {}

  JointRewind(List<Game> games, GameLoop<?> fixed, GameLoop<?> variable) {
    this.games = games;
    this.fixed = fixed;
    this.variable = variable;
    noteFrame(0);
  }

  void noteFrame(double time) {
    if (frames.isEmpty() || frames.getLast().tickCount() != variable.tickCount()) {
      frames.add(new Frame(time, variable.tickCount()));
    }
    while (frames.getFirst().tickCount() < variable.tickCount() - variable.rewindableTicks()) {
      frames.removeFirst();
    }
  }

  /** Goes back by the whole ticks in {@code seconds}, and returns the time that it reached. */
  double rewind(double now, double seconds) {
    double time = now;
    owed += seconds;
    while (owed >= tickLength()) {
      owed -= tickLength();
      if (fixed.rewindableTicks() > 0 && time - tickLength() >= frames.getFirst().time()) {
        games.stream().filter(game -> game.loop() != variable).forEach(g -> g.loop().rewind(1));
        time -= tickLength();
      }
    }
    if (time < now) {
      // The sums of frames and of ticks round differently.
      while (frames.size() > 1 && frames.getLast().time() > time + 1e-6) {
        frames.removeLast();
      }
      variable.rewind((int) (variable.tickCount() - frames.getLast().tickCount()));
      games.forEach(Game::clearEffects);
    }
    return time;
  }

  private double tickLength() {
    return 1.0 / fixed.tickRate();
  }
}
