package dev.midtick;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.toList;

import dev.midtick.internal.codec.LoadedSave;
import dev.midtick.internal.codec.SaveCodec;
import dev.midtick.internal.doctor.Examination;
import dev.midtick.internal.doctor.FaultReport;
import dev.midtick.internal.input.InputPort;
import dev.midtick.internal.loop.Checks;
import dev.midtick.internal.loop.Engine;
import dev.midtick.internal.loop.Internals;
import dev.midtick.internal.loop.Runner;
import dev.midtick.internal.loop.Settings;
import dev.midtick.internal.loop.TickContext;
import dev.midtick.internal.replay.Clip;
import dev.midtick.internal.replay.RecordingStart;
import dev.midtick.internal.replay.Replayer;
import dev.midtick.internal.replay.Verifier;
import dev.midtick.internal.type.TypeRegistry;
import dev.midtick.internal.view.LoopMode;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Ticks a game at a fixed rate and draws it smoothly at any other.
 *
 * <pre>{@code
 * GameLoop<World> loop =
 *     GameLoop.builder(new WorldOps(), world, (w, tick) -> w.update(tick.dt())).build();
 *
 * loop.update(frameSeconds); // each frame
 * loop.render(renderer::draw);
 * }</pre>
 *
 * <p>The loop works on the game's own objects. Inside {@link #render} they hold the picture; at all
 * other times they hold the true state, and the game may change them.
 *
 * <p>From a tick or from draw code, the calls that update, render, step or rewind throw {@link
 * IllegalStateException}. {@link #pause}, {@link #resume}, {@link #reset}, {@link #load} and the
 * setters take effect when that tick or draw code returns, and do nothing in a predicted tick.
 *
 * <p>In a match, the calls that pause, step, rewind, reset, load, play or verify throw {@link
 * IllegalStateException}, as does a change of the tick rate or the time scale.
 *
 * <p>A loop belongs to one thread at a time. Only {@link #stop} may be called from any.
 *
 * @param <T> the root of the state
 */
public final class GameLoop<T> {
  static {
    Internals.engines = loop -> ((GameLoop<?>) loop).engine;
  }

  private final TypeRegistry types;
  private final Simulation<T> simulation;
  private final Engine<T> engine;
  private final Runner runner = new Runner();

  private GameLoop(TypeRegistry types, T state, Simulation<T> simulation, Settings settings) {
    TickContext context = new TickContext();
    Tick tick = new Tick(context);
    this.types = types;
    this.simulation = simulation;
    engine = new Engine<>(types, state, root -> simulation.tick(root, tick), context, settings);
  }

  /** Starts a loop over {@code state}, with the generated {@code ops} of its class. */
  public static <T> Builder<T> builder(LerpOps<T> ops, T state, Simulation<T> simulation) {
    return new Builder<>(ops, state, simulation);
  }

  /**
   * Advances by the real time since the last call, and returns the number of ticks run. The first
   * call, and the first after a {@link #reset}, only starts the clock.
   */
  public int update() {
    return engine.update();
  }

  /**
   * Advances by a frame of {@code seconds}, and returns the number of ticks run. A time within a
   * microsecond of a tick boundary is on it, so frames of {@code 1f / 60} tick evenly.
   *
   * <p>A tick that throws counts as run; the frame's other ticks are dropped.
   *
   * @throws IllegalArgumentException if {@code seconds} is negative, NaN or infinite
   */
  public int update(double seconds) {
    return engine.update(Checks.notNegative("seconds", seconds));
  }

  /**
   * Advances by a frame of exactly {@code nanos}, and returns the number of ticks run.
   *
   * @throws IllegalArgumentException if {@code nanos} is negative
   */
  public int updateNanos(long nanos) {
    return engine.updateNanos(Checks.atLeast(0, "nanos", nanos));
  }

  /**
   * Calls {@code draw} with the state as the {@link Mode} shows it, then puts the true state back,
   * even if {@code draw} or a predicted tick throws.
   */
  public void render(Consumer<? super T> draw) {
    engine.render(requireNonNull(draw, "draw"));
  }

  /**
   * Calls {@code draw} with the true state, but with its blended fields as of the tick before: an
   * onion skin. Works in every mode.
   */
  public void renderPrevious(Consumer<? super T> draw) {
    engine.renderPrevious(requireNonNull(draw, "draw"));
  }

  /**
   * Updates and renders on this thread at a steady rate. Returns after {@link #stop}, or when the
   * thread is interrupted, and leaves the interrupt set.
   *
   * @throws IllegalArgumentException if {@code framesPerSecond} is below 1
   */
  public void run(int framesPerSecond, Consumer<? super T> draw) {
    Checks.atLeast(1, "framesPerSecond", framesPerSecond);
    runner.run(engine, framesPerSecond, requireNonNull(draw, "draw"));
  }

  /**
   * Makes {@link #run} return after its present frame, or at once if it has yet to start. Any
   * thread may call this.
   */
  public void stop() {
    runner.stop();
  }

  /** Returns the root of the state. */
  public T state() {
    return engine.state();
  }

  /**
   * Starts a new level at tick 0. Clears blends, predictions, history and pending presses, and ends
   * a recording or a playback. Held keys, the settings and a pause stay.
   */
  public void reset(T state) {
    engine.controls().reset(requireNonNull(state, "state"));
  }

  /**
   * Does what {@link #reset} does with a loaded state, and also sets the saved static fields, the
   * tick count, the time, the tick rate and a time scale that a tick had set.
   *
   * @throws IllegalStateException if a loop has loaded this state before
   * @throws UncheckedIOException if the static fields cannot take their values; nothing has changed
   *     then
   */
  public void load(Loaded<T> loaded) {
    LoadedSave save = requireNonNull(loaded, "loaded").save();
    save.requireUnused();
    engine.controls().load(loaded.state(), save.header().clock(), save::take);
  }

  /** Runs one tick, paused or not. {@link #alpha} stays, so the picture moves by one tick too. */
  public void step() {
    engine.step();
  }

  /** Freezes the game and the picture. Input given meanwhile waits for the next tick. */
  public void pause() {
    engine.controls().setPaused(true);
  }

  /** Goes on from where {@link #pause} left off. */
  public void resume() {
    engine.controls().setPaused(false);
  }

  /**
   * Draws {@code teleported} where it is instead of blending it there. Call it in the tick that
   * moves it, predicted or not, or between frames.
   */
  public void snap(Object teleported) {
    engine.snap(requireNonNull(teleported, "teleported"));
  }

  /**
   * Has this tick's blend of {@code object}, and of the objects that it alone holds, start from
   * their values as they are now. Call it in a tick, after placing a new or a teleported object and
   * before moving it. Between frames it does what {@link #snap} does.
   */
  public void blendFromHere(Object object) {
    engine.blendFromHere(requireNonNull(object, "object"));
  }

  /**
   * Undoes the last {@code ticks} ticks: the state, with the very objects that have died since, the
   * tick count, the time, the tick rate and a time scale that a tick set. Keeps {@link #alpha} and
   * held keys, and drops pending presses. 0 does nothing.
   *
   * @throws IllegalArgumentException if {@code ticks} is negative or above {@link
   *     #rewindableTicks}; nothing has changed then
   */
  public void rewind(int ticks) {
    Checks.atLeast(0, "ticks", ticks);
    engine.rewind(ticks);
  }

  /**
   * Returns how far {@link #rewind} or a clip can go back: at most {@link Builder#history}, unless
   * a match keeps more.
   */
  public int rewindableTicks() {
    return engine.history().size();
  }

  /**
   * Records the input of every tick from now on into a new file, and clears the history. Changes to
   * the state from outside a tick are not recorded. In a match it records the confirmed ticks, and
   * always carries its start state.
   *
   * @param settings whatever the game needs to build the present state again, such as a seed
   * @throws UncheckedIOException if the file exists or cannot be written
   * @throws IllegalStateException if the loop is recording, playing or in {@link Mode#VARIABLE}, or
   *     has no {@link StateOps}
   */
  public Recording record(Path file, String settings) {
    requireNonNull(file, "file");
    return new Recording(recordingStart(settings, null).start(file));
  }

  /**
   * Like {@link #record(Path, String)}, and the replay carries the present state, so that it plays
   * with no set-up code.
   *
   * @throws IllegalStateException also if {@code saves} cannot write the state
   */
  public Recording record(Path file, String settings, SaveFormat<T> saves) {
    requireNonNull(file, "file");
    return new Recording(recordingStart(settings, codecOf(saves)).start(file));
  }

  /**
   * Like {@link #record(Path, String)}, into a stream, which it flushes and leaves open. Until the
   * recording ends, the loop's thread and one of the recording's own take turns to write to it.
   */
  public Recording record(OutputStream out, String settings) {
    requireNonNull(out, "out");
    return new Recording(recordingStart(settings, null).start(out));
  }

  /** Like {@link #record(OutputStream, String)}, and the replay carries the present state. */
  public Recording record(OutputStream out, String settings, SaveFormat<T> saves) {
    requireNonNull(out, "out");
    return new Recording(recordingStart(settings, codecOf(saves)).start(out));
  }

  private RecordingStart recordingStart(String settings, @Nullable SaveCodec codec) {
    requireNonNull(settings, "settings");
    Checks.readyForReplay("record", types, engine);
    return new RecordingStart(engine, settings, codec);
  }

  /**
   * Writes the last {@code ticks} ticks of the history as a replay that carries its start state,
   * and replaces the file atomically. It changes nothing in the loop, which need not be recording.
   * Call it between frames, or from {@link Tick#whenConfirmed}.
   *
   * <p>A change to the state from outside a tick is in no replay. If the clip spans one, {@link
   * #verify(Replay, SaveFormat)} returns the tick before it.
   *
   * @throws IllegalArgumentException if {@code ticks} is negative or above {@link #rewindableTicks}
   * @throws IllegalStateException if one of the ticks ran in {@link Mode#VARIABLE}, or {@code
   *     saves} cannot write the state
   * @throws UncheckedIOException if the file cannot be written
   */
  public void clip(int ticks, Path file, SaveFormat<T> saves) {
    requireNonNull(file, "file");
    Checks.atLeast(0, "ticks", ticks);
    new Clip(engine, ticks, codecOf(saves)).writeTo(file);
  }

  /** Writes the same bytes to a stream, which it flushes and leaves open. */
  public void clip(int ticks, OutputStream out, SaveFormat<T> saves) {
    requireNonNull(out, "out");
    Checks.atLeast(0, "ticks", ticks);
    new Clip(engine, ticks, codecOf(saves)).writeTo(out);
  }

  /**
   * Makes the next updates take their input, tick rate, tick numbers and time from {@code replay}.
   * The state must be what it was when the recording began. Ends an earlier playback.
   *
   * @throws IllegalArgumentException if the loop has other players than the replay, or lacks one of
   *     its actions
   * @throws IllegalStateException if the state is another, or the loop is recording, is in {@link
   *     Mode#VARIABLE} or has no {@link StateOps}. Nothing has changed then.
   */
  public Playback play(Replay replay) {
    return startPlayback(replay, null);
  }

  /**
   * Like {@link #play(Replay)}, but first {@linkplain #load loads} the start state, if the replay
   * carries one. If that state's classes have changed, the playback has diverged from the start.
   *
   * @throws UncheckedIOException if {@code saves} cannot read the state. Nothing has changed then.
   */
  public Playback play(Replay replay, SaveFormat<T> saves) {
    return startPlayback(replay, codecOf(saves));
  }

  private Playback startPlayback(Replay replay, @Nullable SaveCodec codec) {
    requireNonNull(replay, "replay");
    engine.requireNoMatch("play");
    Checks.readyForReplay("play", types, engine);
    return new Playback(Replayer.start(engine, replay.timeline(), codec, Checks.whyNoUndo(types)));
  }

  /**
   * Runs {@code replay} at full speed with effects off, and returns the first tick after which the
   * state is not the recorded one. The state is left as that tick, or the last, made it. It needs
   * and throws the same as {@link #play}, and a tick's exception passes through.
   *
   * <p>A large state is not checked after every tick. The difference then arose after the last
   * checked tick before the one returned.
   */
  public OptionalLong verify(Replay replay) {
    return verify(replay, ticks -> {});
  }

  /** Like {@link #verify(Replay)}, and tells {@code progress} after each tick how many are done. */
  public OptionalLong verify(Replay replay, LongConsumer progress) {
    return runVerifier(replay, null, progress);
  }

  /**
   * Like {@link #verify(Replay)}, but first {@linkplain #load loads} the start state, if the replay
   * carries one. If that throws, nothing has changed.
   *
   * @throws UncheckedIOException if {@code saves} cannot read the state
   * @throws IllegalStateException if it loads as another state, since its classes have changed
   */
  public OptionalLong verify(Replay replay, SaveFormat<T> saves) {
    return verify(replay, saves, ticks -> {});
  }

  /**
   * Like {@link #verify(Replay, SaveFormat)}, and tells {@code progress} how many ticks are done.
   */
  public OptionalLong verify(Replay replay, SaveFormat<T> saves, LongConsumer progress) {
    return runVerifier(replay, codecOf(saves), progress);
  }

  private OptionalLong runVerifier(
      Replay replay, @Nullable SaveCodec codec, LongConsumer progress) {
    requireNonNull(replay, "replay");
    requireNonNull(progress, "progress");
    engine.requireNoMatch("verify");
    Checks.readyForReplay("verify", types, engine);
    return Verifier.verify(engine, replay.timeline(), codec, progress);
  }

  private static SaveCodec codecOf(SaveFormat<?> saves) {
    return requireNonNull(saves, "saves").codec();
  }

  /**
   * Changes the mode. While the game runs, the picture eases into the new mode within a tick.
   *
   * @throws IllegalArgumentException unless the loop {@link #supports} it
   * @throws IllegalStateException for {@link Mode#VARIABLE} while recording or playing
   */
  public void setMode(Mode mode) {
    engine.controls().setMode(Checks.mode(types, Mode.inLoop(mode)));
  }

  /**
   * Changes the ticks per second, from the next tick boundary. Does nothing while a replay plays.
   *
   * @throws IllegalArgumentException unless {@code tickRate} is from 1 to 1,000,000
   */
  public void setTickRate(int tickRate) {
    engine.controls().setTickRate(Checks.tickRate(tickRate));
  }

  /**
   * Sets the game seconds per real second. It changes how often ticks run, never their length. A
   * scale that a tick sets is rewound and sought with the game. One set from anywhere else stays
   * until a real tick sets another.
   *
   * @throws IllegalArgumentException if {@code timeScale} is negative, NaN or infinite
   */
  public void setTimeScale(double timeScale) {
    engine.controls().setTimeScale(Checks.notNegative("timeScale", timeScale));
  }

  /** Returns the mode. */
  public Mode mode() {
    return Mode.of(engine.mode());
  }

  /** Returns the ticks per second that were last chosen. */
  public int tickRate() {
    return engine.clock().nextRate();
  }

  /** Returns the game seconds per real second. */
  public double timeScale() {
    return engine.clock().scale().value();
  }

  /** Returns whether the loop is paused. */
  public boolean isPaused() {
    return engine.isPaused();
  }

  /**
   * Returns whether the loop can run in {@code mode}. The modes that predict need {@link StateOps},
   * and a state without a native physics world.
   */
  public boolean supports(Mode mode) {
    return Checks.supports(types, Mode.inLoop(mode));
  }

  /** Returns the number of real ticks that have finished since the start or the last reset. */
  public long tickCount() {
    return engine.clock().ticks();
  }

  /** Returns how far the clock is into the next tick: at least 0 and below 1. */
  public double alpha() {
    return engine.clock().alpha();
  }

  /** Returns all the time lost to {@link Builder#maxFrameTime} and to ticks that threw. */
  public Duration droppedTime() {
    return engine.timer().dropped();
  }

  Engine<T> engine() {
    return engine;
  }

  List<Finding> examine(int ticks, @Nullable Consumer<? super T> draw) {
    return engine
        .dryRun("Doctor.examine", lent -> Examination.run(types, lent, simulation, ticks, draw))
        .stream()
        .<Finding>map(Found::new)
        .collect(collectingAndThen(toList(), List::copyOf));
  }

  private record Found(FaultReport report) implements Finding {
    @Override
    public String path() {
      return report.path();
    }

    @Override
    public String toString() {
      return report.toString();
    }
  }

  /**
   * The settings of a loop. A method given a value that cannot work throws {@link
   * IllegalArgumentException}.
   *
   * @param <T> the root of the state
   */
  public static final class Builder<T> {
    private final TypeRegistry types;
    private final T state;
    private final Simulation<T> simulation;
    private final List<InputPort> inputs = new ArrayList<>();
    private int tickRate = 60;
    private LoopMode mode = LoopMode.INTERPOLATE;
    private Duration maxFrameTime = Duration.ofMillis(250);
    private @Nullable Duration jitterTolerance;
    private @Nullable Duration correction;
    private boolean predictPresses = true;
    private int history;

    private Builder(LerpOps<T> ops, T state, Simulation<T> simulation) {
      types = new TypeRegistry(requireNonNull(ops, "ops").schema());
      this.state = requireNonNull(state, "state");
      this.simulation = requireNonNull(simulation, "simulation");
    }

    /** Sets the ticks per second, from 1 to 1,000,000. The default is 60. */
    public Builder<T> tickRate(int tickRate) {
      this.tickRate = Checks.tickRate(tickRate);
      return this;
    }

    /** Sets the mode. The default is {@link Mode#INTERPOLATE}. */
    public Builder<T> mode(Mode mode) {
      this.mode = Checks.mode(types, Mode.inLoop(mode));
      return this;
    }

    /** Adds one player's input. Call it once for each player. */
    public Builder<T> input(TickInput<?> input) {
      if (inputs.contains(requireNonNull(input, "input").port())) {
        throw new IllegalArgumentException(
            "input was already added. Give each player a TickInput of their own.");
      }
      inputs.add(input.port());
      return this;
    }

    /**
     * Sets the longest frame that is simulated; the rest of a longer one is dropped, so that a slow
     * machine does not fall ever further behind. The default is 250 ms.
     */
    public Builder<T> maxFrameTime(Duration maxFrameTime) {
      this.maxFrameTime = Checks.positive("maxFrameTime", maxFrameTime);
      return this;
    }

    /**
     * Sets how near a frame must be to a whole number of ticks to be rounded to it. The game's
     * clock stays within this of the real one. The default is an eighth of a tick and at most 2 ms;
     * zero turns it off.
     */
    public Builder<T> jitterTolerance(Duration jitterTolerance) {
      this.jitterTolerance = Checks.notNegative("jitterTolerance", jitterTolerance);
      return this;
    }

    /**
     * Sets the time constant with which the two render tick modes hide a wrong prediction. The
     * default is 50 ms in {@link Mode#ACCUMULATED_RENDER_TICK}, and off in {@link
     * Mode#RENDER_TICK}. Zero turns it off in both, and also the easing after a change of mode or
     * tick rate.
     */
    public Builder<T> correction(Duration correction) {
      this.correction = Checks.notNegative("correction", correction);
      return this;
    }

    /**
     * Sets whether predicted ticks see presses and releases. They see held keys either way. The
     * default is true.
     */
    public Builder<T> predictPresses(boolean predictPresses) {
      this.predictPresses = predictPresses;
      return this;
    }

    /**
     * Keeps a snapshot of each of the last {@code ticks} ticks, to rewind or clip. The default is
     * 0.
     */
    public Builder<T> history(int ticks) {
      history = Checks.history(types, ticks);
      return this;
    }

    /** Returns a new loop at tick 0. */
    public GameLoop<T> build() {
      return new GameLoop<>(
          types,
          state,
          simulation,
          new Settings(
              tickRate,
              mode,
              List.copyOf(inputs),
              maxFrameTime,
              jitterTolerance,
              correction,
              predictPresses,
              history));
    }
  }
}
