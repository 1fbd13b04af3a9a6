package dev.midtick.sample.web;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.TickInput;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.game.World;
import dev.midtick.sample.play.Comparison;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.play.Viewer;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the page shows: the modes side by side, the visitor's own game, or a replay. */
final class Session {
  private static final long SEED = 7;
  private static final int TICK_RATE = 15;

  /** The loop's own limit, applied here so that the script and rewinding keep to it too. */
  private static final double MAX_FRAME_SECONDS = 0.25;

  private final Game game = new Game(new Settings(SEED, false), Mode.RENDER_TICK, TICK_RATE);
  private @Nullable Comparison comparison;
  private @Nullable Viewer viewer;
  private boolean onionSkin;
  private boolean rewinding;
  private boolean aiming;

  /** Starts the side-by-side view afresh, played by its script. */
  void compare() {
    show(new Comparison(SEED, Comparison.TICK_RATE, true), null);
  }

  /** Returns to the visitor's game, which has waited. */
  void play() {
    show(null, null);
  }

  void watch(Viewer replay) {
    show(null, replay);
  }

  private void show(@Nullable Comparison nextComparison, @Nullable Viewer nextViewer) {
    releaseAll();
    comparison = nextComparison;
    viewer = nextViewer;
  }

  @Nullable Comparison comparison() {
    return comparison;
  }

  @Nullable Viewer viewer() {
    return viewer;
  }

  /** Returns the game on screen, or one that stands for those side by side. */
  Game focus() {
    if (comparison != null) {
      return comparison.game(Mode.RENDER_TICK);
    }
    return viewer == null ? game : viewer.game();
  }

  GameLoop<World> loop() {
    return focus().loop();
  }

  boolean isScripted() {
    return comparison != null && comparison.isScripted();
  }

  boolean isRewinding() {
    return rewinding;
  }

  boolean showsOnionSkin() {
    return onionSkin;
  }

  void update(double frameSeconds) {
    double seconds = Math.min(frameSeconds, MAX_FRAME_SECONDS);
    input().set(Action.AUTO_FIRE, !aiming);
    if (comparison != null && rewinding) {
      comparison.rewind(seconds);
    } else if (comparison != null) {
      comparison.update(seconds);
    } else if (rewinding) {
      focus().rewind(seconds);
    } else if (viewer != null) {
      viewer.update(seconds);
    } else {
      game.update(seconds);
    }
  }

  /** Presses or releases one of an action's keys. A press takes over from the script. */
  void set(Action action, int key, boolean down) {
    if (down && comparison != null && comparison.isScripted()) {
      comparison.endScript();
    }
    // The release of a key that was never pressed must not reach the script's.
    if (!isScripted()) {
      input().set(action, key, down);
    }
  }

  /** Shoots at a place, given as parts of the arena's width and height. */
  void shootAt(double across, double down) {
    if (!isScripted()) {
      aiming = true;
      input().setAxis(Action.AIM_X, (float) across * loop().state().arena().width());
      input().setAxis(Action.AIM_Y, (float) down * loop().state().arena().height());
      input().release(Action.AUTO_FIRE);
      input().press(Action.FIRE);
    }
  }

  /** Lets the gun choose its targets again. */
  void stopAiming() {
    aiming = false;
    input().release(Action.FIRE);
  }

  void setRewinding(boolean now) {
    if (rewinding && !now) {
      input().dropPending();
    }
    rewinding = now;
  }

  /** Lets go of every key, for when their releases will not arrive. */
  void releaseAll() {
    setRewinding(false);
    aiming = false;
    input().releaseAll();
  }

  void toggleOnionSkin() {
    onionSkin = !onionSkin;
  }

  void togglePause() {
    if (loop().isPaused()) {
      input().dropPending();
      forEachLoop(GameLoop::resume);
    } else {
      forEachLoop(GameLoop::pause);
    }
  }

  void step() {
    forEachLoop(GameLoop::pause);
    if (comparison == null) {
      focus().step();
    } else {
      comparison.step();
    }
  }

  void forEachLoop(Consumer<GameLoop<World>> change) {
    for (Game each : comparison == null ? List.of(focus()) : comparison.games()) {
      change.accept(each.loop());
    }
  }

  /** Returns the visitor's game, on screen or not. */
  Game ownGame() {
    return game;
  }

  private TickInput<Action> input() {
    return focus().input();
  }
}
