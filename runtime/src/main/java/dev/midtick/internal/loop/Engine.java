package dev.midtick.internal.loop;

import dev.midtick.Mode;
import dev.midtick.internal.Schema;
import dev.midtick.internal.input.Players;
import dev.midtick.internal.snapshot.Camera;
import dev.midtick.internal.snapshot.Image;
import dev.midtick.internal.time.Clock;
import dev.midtick.internal.time.FrameTimer;
import dev.midtick.internal.time.Stopwatch;
import dev.midtick.internal.view.Stage;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The order of a frame: clock, input, ticks, view. Arguments have been checked by the caller.
 *
 * @param <T> the root of the state
 */
public final class Engine<T> {
  private final Clock clock;
  private final FrameTimer timer;
  private final Stopwatch stopwatch = new Stopwatch(System::nanoTime);
  private final Players players;
  private final Camera camera;
  private final Ticker<T> ticker;
  private final Stage<T> stage;
  private final History<T> history;
  private final Controls<T> controls = new Controls<>(this);

  private final Deck deck = new Deck();

  private T state;
  private Mode mode;
  private boolean paused;
  private boolean drawing;
  private @Nullable Rehearsal<T> rehearsal;

  /** Creates an engine whose {@code simulation} reads the tick from {@code context}. */
  public Engine(
      Schema schema, T state, Consumer<T> simulation, TickContext context, Settings settings) {
    this.state = state;
    mode = settings.mode();
    clock = new Clock(settings.tickRate());
    timer = new FrameTimer(clock, settings.maxFrameTime(), settings.jitterTolerance());
    players = new Players(settings.inputs());
    camera = new Camera(schema);
    ticker = new Ticker<>(simulation, context, clock, players, deck, settings.predictPresses());
    stage = new Stage<>(schema, camera, clock, ticker, settings.correction());
    history = new History<>(settings.history(), camera, clock);
  }

  /** Runs a frame as long as the real time since the last such call. */
  public int update() {
    requireIdle("update");
    return updateNanos(stopwatch.lap());
  }

  /** Runs a frame of {@code seconds}, and returns its number of ticks. */
  public int update(double seconds) {
    requireIdle("update");
    if (paused) {
      return 0;
    }
    timer.startFrame(seconds, mode != Mode.VARIABLE);
    return runFrame();
  }

  /** Runs a frame of {@code nanos}, and returns its number of ticks. */
  public int updateNanos(long nanos) {
    requireIdle("update");
    if (paused) {
      return 0;
    }
    timer.startFrameNanos(nanos, mode != Mode.VARIABLE);
    return runFrame();
  }

  /** Runs one tick and ends as far into the next, so the picture moves by exactly a tick. */
  public void step() {
    requireIdle("step");
    long phase = clock.phase();
    long next = clock.ticks() + 1;
    clock.startFrame(Clock.TICK - phase, 0);
    runFrame();
    if (clock.ticks() == next && mode != Mode.VARIABLE && deck.tape().hasTick()) {
      pass(phase);
    }
  }

  /** Draws the picture of the mode. */
  public void render(Consumer<? super T> draw) {
    startDrawing("render");
    try {
      stage.render(mode, state, draw);
    } finally {
      players.markShown();
      endDrawing();
    }
  }

  /** Draws the blended fields of the tick before. */
  public void renderPrevious(Consumer<? super T> draw) {
    startDrawing("renderPrevious");
    try {
      stage.renderPrevious(mode, state, draw);
    } finally {
      endDrawing();
    }
  }

  /** Goes back through the history. */
  public void rewind(int ticks) {
    requireIdle("rewind");
    if (ticks > 0) {
      history.rewind(ticks);
      startAfresh();
      deck.tape().rewound(ticks);
    }
  }

  /** Lends the simulation to {@code work}. Nothing that it runs reaches the loop. */
  public <R> R rehearse(String call, Function<Rehearsal<T>, R> work) {
    requireIdle(call);
    try (Rehearsal<T> lent = new Rehearsal<>(this, ticker, players)) {
      rehearsal = lent;
      return work.apply(lent);
    } finally {
      rehearsal = null;
    }
  }

  /** Runs the next tick outside any frame, with effects off. Follow with {@link #jumped}. */
  public void repeatTick() {
    try {
      ticker.run(
          TickKind.REPEATED, state, clock.ticks(), clock.time(), (float) clock.seconds(Clock.TICK));
    } finally {
      clock.pass(Clock.TICK - clock.phase());
      clock.endFixedTick();
    }
  }

  /** Notes that the state has got to the clock's last tick boundary other than through frames. */
  public void jumped() {
    Clock.Mark boundary = new Clock.Mark();
    clock.save(boundary);
    clock.restore(boundary);
    history.clear();
    startAfresh();
    forgetWallClock();
  }

  /** Starts a recording or a playback. No rewind can go back past this point. */
  public void insert(Tape tape) {
    history.clear();
    deck.insert(tape);
  }

  /** Returns the checksum of the state. */
  public long checksum() {
    Image image = new Image();
    camera.capture(state, image);
    return image.checksum();
  }

  /** Returns the holder of the recording or the playback. */
  public Deck deck() {
    return deck;
  }

  /** Keeps an object from being blended across a teleport. */
  public void snap(Object teleported) {
    if (rehearsal != null) {
      rehearsal.snap(teleported);
    } else {
      stage.snap(teleported, ticker.running() == TickKind.PREDICTED);
    }
  }

  /** Throws if called from a tick or from draw code. */
  public void requireIdle(String call) {
    if (!isIdle()) {
      throw new IllegalStateException(
          call
              + "() was called from "
              + (ticker.running() == null ? "draw code" : "a tick")
              + " of the same loop. Call it between frames instead.");
    }
  }

  /** Returns the way to pause, reset and change settings. */
  public Controls<T> controls() {
    return controls;
  }

  /** Returns the clock. */
  public Clock clock() {
    return clock;
  }

  /** Returns the input of all players. */
  public Players players() {
    return players;
  }

  /** Returns the camera for all images of the state. */
  public Camera camera() {
    return camera;
  }

  /** Returns the frame timer. */
  public FrameTimer timer() {
    return timer;
  }

  /** Returns the root of the state. */
  public T state() {
    return state;
  }

  /** Returns the mode. */
  public Mode mode() {
    return mode;
  }

  /** Returns whether updates are ignored. */
  public boolean isPaused() {
    return paused;
  }

  /** Returns how many ticks the history holds. */
  public int rewindableTicks() {
    return history.size();
  }

  boolean isIdle() {
    return !drawing && rehearsal == null && ticker.running() == null;
  }

  /** Returns whether the caller is a tick that will be undone or has already happened. */
  boolean isUnreal() {
    return rehearsal != null || (ticker.running() != null && ticker.running() != TickKind.REAL);
  }

  void setMode(Mode mode) {
    this.mode = mode;
  }

  void setPaused(boolean paused) {
    if (paused != this.paused) {
      this.paused = paused;
      clock.endFrame();
      stopwatch.restart();
    }
  }

  void reset(T state) {
    deck.eject();
    this.state = state;
    clock.reset();
    history.clear();
    startAfresh();
    stage.release();
    camera.clear();
    forgetWallClock();
  }

  /** Makes the next {@link #update()} the first, so that it covers no time. */
  void forgetWallClock() {
    stopwatch.clear();
  }

  private void startAfresh() {
    timer.clearCarry();
    players.dropPending();
    stage.forget();
  }

  private int runFrame() {
    players.poll();
    int ticks = 0;
    try {
      while (deck.tape().hasTick()
          && (mode == Mode.VARIABLE ? clock.due() > 0 : clock.reachesBoundary())) {
        realTick();
        ticks++;
      }
    } finally {
      if (deck.tape().hasTick()) {
        timer.dropDueTicks(); // There are some only after an exception.
        pass(clock.due());
        stage.afterTicks();
      } else {
        clock.endFrame();
        stage.forget(); // The picture stays on a replay's last tick, not on the one before.
      }
    }
    return ticks;
  }

  /** The one place where the game moves on. */
  private void realTick() {
    boolean variable = mode == Mode.VARIABLE;
    stage.beforeTick(state);
    history.beforeTick(state);
    pass(variable ? clock.due() : Clock.TICK - clock.phase());
    double seconds = clock.seconds(clock.phase());
    players.consume(seconds, clock.ticksAfter());
    Tape tape = deck.tape();
    tape.beforeTick();
    boolean threw = true;
    try {
      ticker.run(TickKind.REAL, state, clock.ticks(), clock.time(), (float) seconds);
      threw = false;
    } finally {
      if (variable) {
        clock.endVariableTick();
      } else {
        clock.endFixedTick();
      }
      tape.afterTick(threw);
      controls.apply();
    }
  }

  private void pass(long units) {
    clock.pass(units);
    players.pass(units);
    stage.pass(clock.seconds(units));
  }

  private void startDrawing(String call) {
    requireIdle(call);
    players.show(false); // Another loop may share the input.
    drawing = true;
  }

  private void endDrawing() {
    drawing = false;
    controls.apply();
  }
}
