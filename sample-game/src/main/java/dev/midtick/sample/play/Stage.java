package dev.midtick.sample.play;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.TickInput;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.World;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What is on screen, whatever draws it: the game, or the comparison while the game waits. A
 * renderer passes in keys and frame times, all from one thread, and draws what it finds here.
 */
public final class Stage {
  /** The modes, in the order they are shown and stepped through. */
  public static final List<Mode> MODES = Game.MODES;

  /** The actions that the HUD shows. */
  public static final List<Action> BUTTONS = Game.BUTTONS;

  private static final String NOT_IN_A_MATCH = "Not in a match: all players share its time";
  private static final double SLOW_MOTION = 0.2;

  /** The loop's own limit, applied here so that the script and rewinding keep to it too. */
  private static final double MAX_FRAME_SECONDS = 0.25;

  private final Game game;
  private final @Nullable Viewer viewer;
  private final @Nullable OnlineGame online;
  private final FileCommands files;
  private final HeldActions held = new HeldActions();
  private final FrameMeter frames = new FrameMeter();
  private @Nullable Comparison comparison;
  private boolean onionSkin;
  private boolean rewinding;

  /** Puts a game on screen. Its saves and clips go to the working directory. */
  public Stage(Game game) {
    this(game, null, Path.of(""));
  }

  /** Puts a replay on screen. */
  public Stage(Viewer viewer) {
    this(viewer.game(), viewer, Path.of(""));
  }

  /** Puts a match on screen. */
  public Stage(OnlineGame online) {
    this(online.game(), null, online, Path.of(""));
  }

  Stage(Game game, @Nullable Viewer viewer, Path folder) {
    this(game, viewer, null, folder);
  }

  private Stage(Game game, @Nullable Viewer viewer, @Nullable OnlineGame online, Path folder) {
    this.online = online;
    this.game = game;
    this.viewer = viewer;
    files = new FileCommands(game, folder);
  }

  /** Returns the saving and loading of the main game. */
  public FileCommands files() {
    return files;
  }

  /** Returns the replay's controls, if this is one. */
  public @Nullable Viewer viewer() {
    return viewer;
  }

  /** Returns the match, if this is one. */
  public @Nullable OnlineGame online() {
    return online;
  }

  /** Returns the game to describe: the only one, or the comparison's in the chosen mode. */
  public Game focus() {
    return comparison == null ? game : comparison.game(game.loop().mode());
  }

  /** Returns the side-by-side view, if it is open. */
  public @Nullable Comparison comparison() {
    return comparison;
  }

  /** Returns whether to draw the last two ticks over the picture. */
  public boolean showsOnionSkin() {
    return onionSkin;
  }

  /** Returns whether an action's key is down in this frame. */
  public boolean isHeld(Action action) {
    return held.contains(action);
  }

  /** Returns the measured frames per second. */
  public int frameRate() {
    return frames.rate();
  }

  /** Returns a note on how time is running, which is empty when it runs normally. */
  public String status() {
    GameLoop<World> loop = focus().loop();
    if (rewinding && comparison == null) {
      return loop.rewindableTicks() > 0 ? "REWINDING" : "END OF HISTORY";
    }
    if (viewer != null) {
      return viewer.status();
    }
    if (loop.isPaused() && online == null) {
      return "PAUSED at tick " + loop.tickCount();
    }
    return loop.timeScale() < 1 ? "SLOW MOTION" : focus().recordingStatus();
  }

  /** Lets one frame's time pass. */
  public void update(double seconds) {
    frames.count(seconds);
    double limited = Math.min(seconds, MAX_FRAME_SECONDS);
    files.update(limited);
    if (comparison != null) {
      comparison.update(limited);
    } else if (online != null) {
      Notice news = online.update(seconds);
      if (news != null) {
        files.show(news);
      }
    } else if (rewinding) {
      game.rewind(limited);
    } else if (viewer != null) {
      viewer.update(seconds);
    } else {
      game.update(seconds);
    }
  }

  /** Presses or releases an action that has only one key. */
  public void set(Action action, boolean down) {
    set(action, 0, down);
  }

  /** Presses or releases one of an action's keys, in every game on screen. */
  public void set(Action action, int key, boolean down) {
    boolean changed = held.set(action, key, down);
    boolean takesOver = changed && down && BUTTONS.contains(action);
    if (takesOver && comparison != null && comparison.isScripted()) {
      comparison.endScript();
      held.passTo(input());
    } else if (changed) {
      input().set(action, key, down);
    }
  }

  /** Points the gun at a place in the arena. */
  public void aim(float x, float y) {
    input().setAxis(Action.AIM_X, x);
    input().setAxis(Action.AIM_Y, y);
  }

  /** Starts or stops running the game backwards. The comparison ignores it. */
  public void setRewinding(boolean rewinding) {
    if (online != null && rewinding) {
      files.refuse(NOT_IN_A_MATCH);
      return;
    }
    if (this.rewinding && !rewinding && comparison == null) {
      // No tick has run meanwhile, so this was a pause too.
      input().dropPending();
    }
    this.rewinding = rewinding;
  }

  /** Lets go of every key, for when their releases will not arrive. */
  public void releaseAll() {
    setRewinding(false);
    held.clear();
    input().releaseAll();
  }

  /** Opens a fresh side-by-side view. */
  public Comparison compare(int tickRate) {
    game.input().releaseAll();
    comparison = new Comparison(game.settings().seed(), tickRate, false);
    return comparison;
  }

  /** Carries out a command. */
  public void run(Command command) {
    if (viewer != null && viewer.run(command)) {
      return;
    } else if (!command.changesOnlyThePicture() && online != null) {
      files.refuse(NOT_IN_A_MATCH);
      return;
    }
    GameLoop<World> loop = focus().loop();
    switch (command) {
      case PREVIOUS_MODE -> game.shiftMode(-1, online == null);
      case NEXT_MODE -> game.shiftMode(1, online == null);
      case MORE_TICKS -> setTickRate(TickRates.above(loop.tickRate()));
      case FEWER_TICKS -> setTickRate(TickRates.below(loop.tickRate()));
      case SLOW_MOTION -> setTimeScale(loop.timeScale() < 1 ? 1 : SLOW_MOTION);
      case ONION_SKIN -> onionSkin = !onionSkin;
      case PAUSE -> togglePause();
      case STEP -> step();
      case COMPARE -> toggleComparison();
      case SAVE -> withMainGame(files::save);
      case LOAD -> withMainGame(this::load);
      case CLIP -> withMainGame(files::clip);
    }
  }

  private void withMainGame(Runnable command) {
    if (comparison == null) {
      command.run();
    } else {
      files.refuse("Saves and clips are of the main game: press Tab first");
    }
  }

  private void load() {
    if (viewer != null) {
      files.refuse("Cannot load while watching a replay");
    } else if (game.isRecording()) {
      files.refuse("Cannot load while recording: it would end the replay");
    } else {
      files.loadLatest();
    }
  }

  private void setTickRate(int rate) {
    forEachLoop(loop -> loop.setTickRate(rate));
  }

  private void setTimeScale(double scale) {
    forEachLoop(loop -> loop.setTimeScale(scale));
  }

  private void togglePause() {
    if (focus().loop().isPaused()) {
      input().dropPending();
      forEachLoop(GameLoop::resume);
    } else {
      forEachLoop(GameLoop::pause);
    }
  }

  private void step() {
    forEachLoop(GameLoop::pause);
    if (comparison == null) {
      game.step();
    } else {
      comparison.step();
    }
  }

  private void toggleComparison() {
    if (comparison == null) {
      compare(Comparison.TICK_RATE);
    } else {
      comparison = null;
      held.passTo(input());
      // Keys that were down already are no taps.
      input().dropPending();
    }
  }

  private TickInput<Action> input() {
    return focus().input();
  }

  private void forEachLoop(Consumer<GameLoop<World>> change) {
    games().forEach(each -> change.accept(each.loop()));
  }

  private List<Game> games() {
    return comparison == null ? List.of(game) : comparison.games();
  }
}
