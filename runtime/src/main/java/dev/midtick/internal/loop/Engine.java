package dev.midtick.internal.loop;

import dev.midtick.internal.codec.SaveCodec;
import dev.midtick.internal.input.Players;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.time.Clock;
import dev.midtick.internal.time.FrameTimer;
import dev.midtick.internal.time.Stopwatch;
import dev.midtick.internal.type.TypeRegistry;
import dev.midtick.internal.view.FramePresenter;
import dev.midtick.internal.view.LoopMode;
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
  private final SnapshotTaker taker;
  private final TickContext context;
  private final Ticker<T> ticker;
  private final FramePresenter<T> presenter;
  private final History history;
  private final Caller caller;
  private final Controls<T> controls;
  private final boolean correctsRenderTick;
  private final ReplaySlot replaySlot = new ReplaySlot();
  private final SavedState beforeDrawing = new SavedState();

  private T state;
  private LoopMode mode;
  private boolean paused;
  private boolean undoesDrawing;
  private @Nullable DryRun<T> dryRun;
  private @Nullable Rollback<T> match;

  /** Creates an engine whose {@code simulation} reads the tick from {@code context}. */
  public Engine(
      TypeRegistry types, T state, Consumer<T> simulation, TickContext context, Settings settings) {
    this.state = state;
    this.context = context;
    caller = new Caller(context);
    controls = new Controls<>(this, caller);
    mode = settings.mode();
    clock = new Clock(settings.tickRate());
    timer = new FrameTimer(clock, settings.maxFrameTime(), settings.jitterTolerance());
    players = new Players(settings.inputs());
    taker = new SnapshotTaker(types);
    ticker =
        new Ticker<>(simulation, context, clock, players, replaySlot, settings.predictPresses());
    presenter = new FramePresenter<>(types, taker, clock, ticker, settings.correction());
    correctsRenderTick = settings.correction() != null && !settings.correction().isZero();
    history = new History(settings.history(), taker, clock);
  }

  /** Runs a frame as long as the real time since the last such call. */
  public int update() {
    requireIdle("update");
    return updateNanos(stopwatch.lap());
  }

  /** Runs a frame of {@code seconds}, and returns its number of ticks. */
  public int update(double seconds) {
    startCall("update");
    if (paused) {
      return 0;
    }
    timer.startFrame(seconds, mode != LoopMode.VARIABLE);
    return match == null ? runFrame() : match.runFrame(Math.round(seconds * 1e9));
  }

  /** Runs a frame of {@code nanos}, and returns its number of ticks. */
  public int updateNanos(long nanos) {
    startCall("update");
    if (paused) {
      return 0;
    }
    timer.startFrameNanos(nanos, mode != LoopMode.VARIABLE);
    return match == null ? runFrame() : match.runFrame(nanos);
  }

  /** Runs one tick and ends as far into the next, so the picture moves by exactly a tick. */
  public void step() {
    requireNoMatch("step");
    startCall("step");
    long phase = clock.phase();
    long next = clock.ticks() + 1;
    clock.startFrame(Clock.TICK - phase, 0);
    runFrame();
    if (clock.ticks() == next && mode != LoopMode.VARIABLE && replaySlot.hook().hasTick()) {
      pass(phase);
    }
  }

  /** Draws the picture of the mode. */
  public void render(Consumer<? super T> draw) {
    startDrawing("render");
    try {
      guardAgainstDrawing();
      presenter.render(mode, state, draw);
    } finally {
      players.markShown();
      if (match != null) {
        match.hook().markShown();
      }
      endDrawing();
    }
  }

  /** Draws the blended fields of the tick before. */
  public void renderPrevious(Consumer<? super T> draw) {
    startDrawing("renderPrevious");
    try {
      guardAgainstDrawing();
      presenter.renderPrevious(mode, state, draw);
    } finally {
      endDrawing();
    }
  }

  /** Goes back through the history, and ends as far into a tick as it was. */
  public void rewind(int ticks) {
    requireNoMatch("rewind");
    requireIdle("rewind");
    if (ticks > 0) {
      long phase = clock.phase();
      history.rewind(ticks);
      startAfresh();
      pass(phase);
      replaySlot.hook().rewound(ticks);
      cancelAbandonedEffects();
    }
  }

  boolean hasContinuations() {
    return mode == LoopMode.ACCUMULATED_RENDER_TICK
        || (mode == LoopMode.RENDER_TICK && correctsRenderTick);
  }

  /** Lets {@code work} run ticks that move neither the clock nor the input. */
  public <R> R dryRun(String call, Function<DryRun<T>, R> work) {
    requireIdle(call);
    try (DryRun<T> run = new DryRun<>(this, ticker, context, players)) {
      dryRun = run;
      caller.set(Caller.Work.DRY_RUN);
      return work.apply(run);
    } finally {
      dryRun = null;
      caller.set(Caller.Work.NONE);
    }
  }

  /** Runs the next tick outside any frame, with effects off. Follow with {@link #jumped}. */
  public void repeatTick() {
    try {
      ticker.runNext(TickKind.REPEATED, state, clock.seconds(Clock.TICK));
    } finally {
      controls.applyTimeScale();
      clock.pass(Clock.TICK - clock.phase());
      clock.endFixedTick();
    }
  }

  /** Notes that the state has got to the clock's last tick boundary other than through frames. */
  public void jumped() {
    clock.restore(clock.mark());
    history.clear();
    startAfresh();
    forgetWallClock();
  }

  /** Starts a recording or a playback. No rewind can go back past this point. */
  public void start(ReplayHook hook) {
    if (match == null) {
      history.clear();
    }
    replaySlot.start(hook);
  }

  /** Hands the frames to a match, from the last tick boundary. {@link Checks} has allowed it. */
  public Rollback<T> startMatch(MatchHook hook, SaveCodec codec) {
    int rate = clock.nextRate();
    jumped();
    clock.setRate(rate);
    cancelAbandonedEffects();
    match = new Rollback<>(this, ticker, context, presenter, caller, hook, codec);
    ticker.setMatch(hook);
    return match;
  }

  /** Returns the match that has the frames, or null. */
  public @Nullable Rollback<T> match() {
    return match == null || match.isOver() ? null : match;
  }

  /** Throws if the loop is in a match, where {@code call} would set it apart from the others. */
  public void requireNoMatch(String call) {
    if (match() != null && dryRun == null) {
      throw new IllegalStateException(
          call
              + "() cannot be used in a match, since all players run the same ticks at the same"
              + " pace. Make it a part of the game's own rules, or close the Match first.");
    }
  }

  /** Lets go of a match that has ended. */
  void finishMatch() {
    Rollback<T> ended = match;
    if (ended != null && ended.isOver()) {
      match = null;
      ticker.setMatch(null);
      ended.finish();
      controls.apply();
      ended.throwFailure();
    }
  }

  /** Returns the holder of the recording or the playback. */
  public ReplaySlot replaySlot() {
    return replaySlot;
  }

  /** Keeps an object from being blended across a teleport. */
  public void snap(Object teleported) {
    if (dryRun != null) {
      dryRun.snap(teleported);
    } else {
      presenter.snap(teleported, caller.isPredicting());
    }
  }

  /** Has an object's blend start from its present values. */
  public void blendFromHere(Object object) {
    if (dryRun != null) {
      dryRun.snap(object);
    } else {
      presenter.blendFromHere(object, caller.isInTrueTick(), caller.isPredicting());
    }
  }

  /** Returns a snapshot of its own of the true state, and throws if that is not at hand. */
  public SavedState captureBetweenTicks(String call) {
    caller.requireBetweenTicks(call);
    SavedState saved = new SavedState();
    taker.capture(state, saved);
    return saved;
  }

  /** Throws if called from a tick, an effect or draw code. */
  public void requireIdle(String call) {
    caller.requireIdle(call);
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

  /** Returns the taker of all snapshots of the state. */
  public SnapshotTaker taker() {
    return taker;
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
  public LoopMode mode() {
    return mode;
  }

  /** Returns whether updates are ignored. */
  public boolean isPaused() {
    return paused;
  }

  /** Returns the latest ticks. */
  public History history() {
    return history;
  }

  void setMode(LoopMode mode) {
    this.mode = mode;
  }

  void setPaused(boolean paused) {
    if (paused != this.paused) {
      this.paused = paused;
      clock.endFrame();
      stopwatch.restart();
    }
  }

  void reset(T state, Clock.@Nullable Mark start) {
    replaySlot.stop();
    replaceState(state, start);
    startAfresh();
    forgetWallClock();
    cancelAbandonedEffects();
  }

  void replaceState(T state, Clock.@Nullable Mark start) {
    this.state = state;
    if (start == null) {
      clock.reset();
    } else {
      clock.restore(start);
    }
    history.clear();
    presenter.forget();
    presenter.release();
    beforeDrawing.clear();
    taker.clear();
  }

  /** Makes the next {@link #update()} the first, so that it covers no time. */
  void forgetWallClock() {
    stopwatch.clear();
  }

  private void startAfresh() {
    timer.clearCarry();
    players.dropPending();
    presenter.forget();
    context.effects().abandon();
  }

  /** A seek leaves this to the next frame, so that it runs no effect of any kind itself. */
  private void cancelAbandonedEffects() {
    if (context.effects().isAbandoned()) {
      settleEffects();
    }
  }

  private void settleEffects() {
    caller.set(Caller.Work.ENDING_EFFECTS);
    try {
      context.effects().settle();
    } finally {
      caller.set(Caller.Work.NONE);
      controls.apply();
    }
  }

  private int runFrame() {
    players.poll();
    int ticks = 0;
    try {
      while (replaySlot.hook().hasTick()
          && (mode == LoopMode.VARIABLE ? clock.due() > 0 : clock.reachesBoundary())) {
        realTick();
        ticks++;
      }
    } finally {
      if (replaySlot.hook().hasTick()) {
        timer.dropDueTicks(); // There are some only after an exception.
        pass(clock.due());
        presenter.afterTicks(state);
      } else {
        clock.endFrame();
        presenter.forget(); // The picture stays on a replay's last tick, not on the one before.
      }
    }
    return ticks;
  }

  /** The one place where the game moves on. */
  private void realTick() {
    boolean variable = mode == LoopMode.VARIABLE;
    presenter.beforeTick(state);
    history.beforeTick(state, variable);
    pass(variable ? clock.due() : Clock.TICK - clock.phase());
    double seconds = clock.seconds(clock.phase());
    players.consume(seconds, clock.ticksAfter());
    ReplayHook hook = replaySlot.hook();
    hook.beforeTick();
    history.noteInput(players);
    boolean threw = true;
    try {
      ticker.runNext(TickKind.REAL, state, seconds);
      threw = false;
    } catch (RuntimeException e) {
      context.effects().note(e); // So that an effect's exception does not hide it.
      throw e;
    } finally {
      if (variable) {
        clock.endVariableTick();
      } else {
        clock.endFixedTick();
      }
      controls.applyTimeScale();
      hook.afterTick(threw);
      settleEffects();
    }
  }

  private void pass(long units) {
    clock.pass(units);
    players.pass(units);
    presenter.pass(clock.seconds(units));
  }

  private void startCall(String call) {
    requireIdle(call);
    cancelAbandonedEffects();
  }

  private void startDrawing(String call) {
    startCall(call);
    players.show(false); // Another loop may share the input.
    caller.set(Caller.Work.DRAWING);
  }

  /**
   * A library fills caches and uses scratch objects when it is merely read. A replay's or a clip's
   * checksums would see that, and it may be verified with no drawing. A short tick's undo covers it
   * already.
   */
  private void guardAgainstDrawing() {
    boolean mayBeReplayed =
        ((replaySlot.hook().isRunning() || match != null) && taker.types().opensClasses())
            || (history.isKept() && taker.types().includesPackages());
    if (mayBeReplayed && mode.prediction() != LoopMode.Prediction.SHORT_TICKS) {
      taker.capture(state, beforeDrawing);
      undoesDrawing = true;
    }
  }

  private void endDrawing() {
    caller.set(Caller.Work.NONE);
    if (undoesDrawing) {
      undoesDrawing = false;
      beforeDrawing.restore();
    }
    controls.apply();
  }
}
