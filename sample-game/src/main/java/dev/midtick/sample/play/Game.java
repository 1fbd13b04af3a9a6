package dev.midtick.sample.play;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.SaveFormat;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Body;
import dev.midtick.sample.game.Hue;
import dev.midtick.sample.game.Player;
import dev.midtick.sample.game.Rules;
import dev.midtick.sample.game.Scenery;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.game.TeamWorld;
import dev.midtick.sample.game.World;
import dev.midtick.sample.game.WorldOps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One world with its input and its loop: all the wiring that Midtick needs. */
public final class Game {
  /** The modes, in the order they are shown and stepped through. */
  public static final List<Mode> MODES = List.of(Mode.values());

  /** The actions that have a key or a button. */
  public static final List<Action> BUTTONS =
      List.of(Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT, Action.DASH, Action.FIRE);

  /** The settings of a match's replay, which needs a loop with all its seats. */
  public static final String TEAM = "team";

  /** A whole clip, at up to 60 ticks a second. */
  private static final int HISTORY_TICKS = 1800;

  static final double REWIND_SPEED = 2;
  private static final int SCRIPT_FRAME_RATE = 50;

  private final Sparks sparks = new Sparks();
  private final Map<Action, Float> heldInLastTick = new EnumMap<>(Action.class);
  private final TickLengths lengths = new TickLengths(HISTORY_TICKS);
  private final TickInput<Action> input;
  private final List<TickInput<Action>> seats = new ArrayList<>();
  private final Settings settings;
  private final Rules rules;
  private final GameLoop<World> loop;
  private int ownSeat;
  private double ticksToRewind;
  private @Nullable Recording recording;
  private @Nullable SaveFormat<World> saves;

  /** Starts a game. Practice keeps no history, so it cannot be rewound. */
  public Game(Settings settings, Mode mode, int tickRate) {
    this(settings, mode, tickRate, TickInput.of(Action.class), !settings.practice());
  }

  /** Starts a game on an input that other games may read too. */
  Game(Settings settings, Mode mode, int tickRate, TickInput<Action> input, boolean rewinds) {
    this(new World(settings), settings, mode, tickRate, input, rewinds);
  }

  private Game(
      World world,
      Settings settings,
      Mode mode,
      int tickRate,
      TickInput<Action> input,
      boolean rewinds) {
    this.settings = settings;
    this.input = input;
    rules = new Rules(seats, new LoopScenery());
    GameLoop.Builder<World> builder = GameLoop.builder(new WorldOps(), world, this::tick);
    for (int seat = 0; seat < world.seats(); seat++) {
      seats.add(seat == 0 ? input : TickInput.of(Action.class));
      builder.input(seats.get(seat));
    }
    loop = builder.mode(mode).tickRate(tickRate).history(rewinds ? HISTORY_TICKS : 0).build();
  }

  /** Starts a game for a match, or for the replay of one. */
  public static Game ofTeam(long seed, Mode mode, int tickRate) {
    Settings settings = new Settings(seed, false);
    return new Game(
        new TeamWorld(settings), settings, mode, tickRate, TickInput.of(Action.class), false);
  }

  /** Returns what this game started from, unless it was loaded. */
  public Settings settings() {
    return settings;
  }

  /** Returns the only way to influence the world. */
  public TickInput<Action> input() {
    return input;
  }

  /** Returns the seat of this machine's player, or -1 for a spectator. */
  public int ownSeat() {
    return ownSeat;
  }

  void setOwnSeat(int seat) {
    ownSeat = seat;
  }

  /** Returns that player's ship, if it is there. */
  public @Nullable Player ownShip(World world) {
    return ownSeat < 0 ? null : world.ship(ownSeat);
  }

  /** Returns the loop. */
  public GameLoop<World> loop() {
    return loop;
  }

  /** Returns the format of this game's saves and clips. */
  public SaveFormat<World> saves() {
    if (saves == null) {
      saves = Saves.newFormat();
    }
    return saves;
  }

  /** Returns the sparks, to draw over the world. */
  public Sparks sparks() {
    return sparks;
  }

  /** Returns for what part of the last real tick an action was held, from 0 to 1. */
  public float heldInLastTick(Action action) {
    return heldInLastTick.getOrDefault(action, 0f);
  }

  /** Records this game, which has not begun, into a new file. */
  public Recording record(Path file) {
    recording = loop.record(file, settings.toString());
    return recording;
  }

  /** Records this game from where it is, which its settings could not build again. */
  public Recording recordWithState(Path file) {
    recording = loop.record(file, seats.size() > 1 ? TEAM : "", saves());
    return recording;
  }

  /** Lets the script play for a while, at full speed. */
  public void playScript(int seconds) {
    for (int frame = 0; frame < seconds * SCRIPT_FRAME_RATE; frame++) {
      Autopilot.steer(input, (double) frame / SCRIPT_FRAME_RATE);
      update(1.0 / SCRIPT_FRAME_RATE);
    }
  }

  /** Lets one frame's time pass. */
  public void update(double seconds) {
    sparks.update(loop.isPaused() ? 0 : seconds * loop.timeScale());
    loop.update(seconds);
  }

  /** Runs one tick. */
  public void step() {
    sparks.update(1.0 / loop.tickRate());
    loop.step();
  }

  /** Forgets what the last ticks left outside the state, for when the game jumps in time. */
  public void clearEffects() {
    sparks.clear();
    heldInLastTick.clear();
  }

  /** Returns the ticks of the last {@code seconds}, as far as a clip can hold them. */
  public TickLengths.Span lastFixedTicks(double seconds) {
    return lengths.lastFixed(seconds, loop);
  }

  boolean isRecording() {
    return recording != null && recording.failure().isEmpty();
  }

  /** Returns a word on the recording, or nothing if there is none. */
  String recordingStatus() {
    if (recording == null) {
      return "";
    }
    return isRecording() ? "RECORDING" : "RECORDING FAILED";
  }

  /** Goes to the next mode or the one before. Replays and matches rule out {@code VARIABLE}. */
  void shiftMode(int by, boolean live) {
    int index = MODES.indexOf(loop.mode());
    Mode next;
    do {
      index += by;
      next = MODES.get(Math.floorMod(index, MODES.size()));
    } while (next == Mode.VARIABLE && (!live || recording != null));
    loop.setMode(next);
  }

  /** Spends a frame going backwards, as far as the history reaches. */
  public void rewind(double seconds) {
    // In VARIABLE a tick is a frame.
    double ticks = loop.mode() == Mode.VARIABLE ? 1 : seconds * loop.tickRate();
    ticksToRewind += ticks * REWIND_SPEED * loop.timeScale();
    int due = Math.min((int) ticksToRewind, loop.rewindableTicks());
    ticksToRewind %= 1;
    if (due > 0) {
      loop.rewind(due);
      clearEffects();
    }
  }

  private void tick(World world, Tick tick) {
    if (!tick.isPredicted()) {
      lengths.note(tick.number(), tick.dt(), loop.mode() != Mode.VARIABLE);
    }
    rules.tick(world, tick);
    if (Tick.effectsAllowed() && ownSeat >= 0) {
      // Read now: between ticks, an input answers for whichever loop or tick ran last.
      BUTTONS.forEach(
          each -> heldInLastTick.put(each, seats.get(ownSeat).heldSeconds(each) / tick.dt()));
    }
  }

  private final class LoopScenery implements Scenery {
    @Override
    public void addSparks(Object key, float x, float y, float angle, Hue hue) {
      sparks.add(key, x, y, angle, hue);
    }

    @Override
    public void removeSparks(Object key) {
      sparks.remove(key);
    }

    @Override
    public void startHere(Body body) {
      loop.blendFromHere(body);
    }
  }
}
