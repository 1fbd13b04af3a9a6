package dev.midtick.sample.play;

import dev.midtick.GameLoop;
import dev.midtick.Playback;
import dev.midtick.Replay;
import dev.midtick.sample.game.World;
import java.math.BigDecimal;

/** Plays a replay in a game, with the controls of a video player. */
public final class Viewer {
  private static final int SKIP_SECONDS = 5;
  private static final double SLOWEST = 0.125;
  private static final double FASTEST = 16;

  /** A long seek over ticks that have never run is spread over frames, so the window stays live. */
  private static final int NEW_TICKS_PER_FRAME = 1000;

  private final Game game;
  private final GameLoop<World> loop;
  private final Replay replay;
  private final Playback playback;
  private long furthest;
  private long target;
  private boolean seeking;

  /** Starts the replay in a game that was made from its settings, or in any if it has a state. */
  public Viewer(Game game, Replay replay) {
    this.game = game;
    this.replay = replay;
    loop = game.loop();
    playback = loop.play(replay, game.saves());
  }

  /** Returns how much has been played, from 0 to 1. */
  public double progress() {
    return replay.tickCount() == 0 ? 1 : (double) playback.position() / replay.tickCount();
  }

  /** Returns the position and the speed in words. */
  public String caption() {
    String speed = BigDecimal.valueOf(loop.timeScale()).stripTrailingZeros().toPlainString();
    return "tick " + playback.position() + " of " + replay.tickCount() + ", speed " + speed + "x";
  }

  /** Goes to a place on the timeline, from 0 to 1. */
  public void seekTo(double progress) {
    seek(Math.round(progress * replay.tickCount()));
  }

  /** Returns the game that the replay drives. */
  public Game game() {
    return game;
  }

  /** Returns the replay. */
  public Replay replay() {
    return replay;
  }

  /** Returns whether the game has been seen to differ from the recorded one. */
  public boolean hasDiverged() {
    return playback.hasDiverged();
  }

  String status() {
    if (hasDiverged()) {
      return "DIFFERS FROM THE RECORDING (try --verify)";
    } else if (seeking) {
      return "SEEKING";
    } else if (playback.isFinished()) {
      return replay.isIncomplete() ? "END OF AN INCOMPLETE REPLAY" : "END OF REPLAY";
    }
    return loop.isPaused() ? "PAUSED" : "REPLAY";
  }

  /** Lets one frame's time pass, or goes on with a seek. */
  public void update(double seconds) {
    furthest = Math.max(furthest, playback.position());
    if (seeking) {
      playback.seek(Math.min(target, furthest + NEW_TICKS_PER_FRAME));
      game.clearEffects();
      seeking = playback.position() != target;
    } else {
      game.update(seconds);
    }
  }

  /** Carries out a command whose key means something else in a replay, and says whether it was. */
  boolean run(Command command) {
    switch (command) {
      case PREVIOUS_MODE -> skip(-SKIP_SECONDS);
      case NEXT_MODE -> skip(SKIP_SECONDS);
      case MORE_TICKS -> loop.setTimeScale(Math.min(FASTEST, loop.timeScale() * 2));
      case FEWER_TICKS -> loop.setTimeScale(Math.max(SLOWEST, loop.timeScale() / 2));
      case COMPARE -> game.shiftMode(1, false);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void skip(long seconds) {
    seek((seeking ? target : playback.position()) + seconds * loop.tickRate());
  }

  private void seek(long tick) {
    target = Math.max(0, Math.min(replay.tickCount(), tick));
    seeking = true;
  }
}
