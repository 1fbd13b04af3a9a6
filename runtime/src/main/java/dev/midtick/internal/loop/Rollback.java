package dev.midtick.internal.loop;

import dev.midtick.internal.array.ArrayFill;
import dev.midtick.internal.codec.SaveCodec;
import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.input.Players;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.time.Clock;
import dev.midtick.internal.view.FramePresenter;

/**
 * The frames of a loop that is in a match. A tick runs on guessed input, runs again when the guess
 * proves wrong, and is confirmed once all its input is known. A state is named by the number of the
 * tick that follows it.
 *
 * @param <T> the root of the state
 */
public final class Rollback<T> {
  private final Engine<T> engine;
  private final Ticker<T> ticker;
  private final TickContext context;
  private final FramePresenter<T> presenter;
  private final Caller caller;
  private final MatchHook hook;
  private final SaveCodec codec;
  private final Clock clock;
  private final History history;
  private final Players players;
  private final UnconfirmedEffects effects = new UnconfirmedEffects();
  private final OutsideWrites outsideWrites;
  private final InputFrame[] confirmedInput;

  private long confirmed;
  private boolean hasState;
  private boolean mayBeWritten;
  private boolean isOver;
  private boolean pausesAfter;

  Rollback(
      Engine<T> engine,
      Ticker<T> ticker,
      TickContext context,
      FramePresenter<T> presenter,
      Caller caller,
      MatchHook hook,
      SaveCodec codec) {
    this.engine = engine;
    this.ticker = ticker;
    this.context = context;
    this.presenter = presenter;
    this.caller = caller;
    this.hook = hook;
    this.codec = codec;
    clock = engine.clock();
    history = engine.history();
    players = engine.players();
    outsideWrites = new OutsideWrites(engine.taker(), hook);
    confirmedInput = new InputFrame[players.size()];
    ArrayFill.setAll(confirmedInput, seat -> new InputFrame(players.get(seat).real().size()));
    confirmed = clock.ticks();
    context.useEffects(effects.of(0));
  }

  /** Takes the loop's present state as confirmed, and keeps this many ticks from now on. */
  public void begin(int keptTicks) {
    effects.cancelAll();
    confirmed = clock.ticks();
    history.openForMatch(keptTicks);
    keepState();
    hasState = true;
  }

  /** Gives the loop another peer's state. Follow with {@link #begin} or {@link #runUpTo}. */
  @SuppressWarnings("unchecked") // The reader has checked the root's class.
  public void load(Object root, Clock.Mark at) {
    engine
        .replaySlot()
        .hook()
        .interrupt("the match had a desync, and went on from the host's state at " + at.ticks());
    long phase = clock.phase();
    outsideWrites.release();
    engine.replaceState((T) root, at);
    clock.pass(phase);
    keepState();
  }

  /**
   * Runs the ticks from {@code tick} on again, which may be the one under way. The picture eases
   * over to the result.
   */
  public void rerunFrom(long tick) {
    long present = clock.ticks();
    long phase = clock.phase();
    undoOutsideWrites();
    presenter.beforeRollback(engine.state());
    if (tick < present) {
      history.rewind((int) (present - tick));
      clock.pass(phase);
    }
    runUpTo(present);
    presenter.afterRollback(engine.state());
  }

  /** Runs ticks that have run before, and ends as far into {@code present} as it is into this. */
  public void runUpTo(long present) {
    long phase = clock.phase();
    while (clock.ticks() < present) {
      if (clock.ticks() == present - 1) {
        presenter.beforeTick(engine.state());
      }
      run(clock.ticks() < confirmed ? TickKind.REPEATED : TickKind.CORRECTED);
    }
    clock.pass(phase - clock.phase());
    presenter.afterTicks(engine.state());
  }

  /** Makes the ticks before {@code end} final, as far as they have run and the match lasts. */
  public void confirm(long end) {
    while (!isOver && confirmed < Math.min(end, clock.ticks())) {
      int ago = (int) (clock.ticks() - confirmed++);
      ReplayHook recording = engine.replaySlot().hook();
      if (recording.isRunning()) {
        history.readInput(ago, confirmedInput);
        recording.confirmed(history.clockBefore(ago), confirmedInput, stateAt(confirmed));
      }
      mayBeWritten |= effects.confirmOldest();
    }
  }

  /** Returns the number of ticks that are final. */
  public long confirmed() {
    return confirmed;
  }

  /** Returns false for a guest that still has its own state. */
  public boolean hasState() {
    return hasState;
  }

  /** Returns the oldest state that is kept. */
  public long oldest() {
    return clock.ticks() - history.size();
  }

  /** Returns a state from the {@link #oldest} to the present one. A later tick may overwrite it. */
  public SavedState stateAt(long tick) {
    return history.states().get(tick);
  }

  /** Returns the same for the caller to keep. */
  public SavedState keepStateAt(long tick) {
    return history.states().lend(tick);
  }

  /** Returns the clock at such a state. */
  public Clock.Mark clockAt(long tick) {
    return tick == clock.ticks() ? clock.mark() : history.clockBefore((int) (clock.ticks() - tick));
  }

  /** Returns what writes and reads the match's states. */
  public SaveCodec codec() {
    return codec;
  }

  /** Has {@code update} throw what the game's own code threw, once the frame is done. */
  public void throwLater(RuntimeException thrown) {
    effects.note(thrown);
  }

  /** Gives the loop back at the last confirmed tick, as soon as none of the game's code runs. */
  public void end(boolean pauses) {
    isOver = true;
    pausesAfter = pauses;
    engine.controls().apply();
  }

  boolean isOver() {
    return isOver;
  }

  MatchHook hook() {
    return hook;
  }

  /** Runs the frame that the clock has started. */
  int runFrame(long nanos) {
    long units = clock.due();
    int ticks = 0;
    clock.endFrame();
    players.discard();
    mayBeWritten = true;
    caller.set(Caller.Work.ENDING_EFFECTS);
    try {
      hook.beforeFrame(nanos);
      clock.setDue(hook.pace(units));
      for (; !isOver && clock.reachesBoundary() && hook.completeTick(restOfTick()); ticks++) {
        firstRun();
      }
      // A tick that has to wait holds the clock, and so the picture, just before its end.
      long rest = Math.min(clock.due(), restOfTick() - 1);
      hook.pass(rest);
      presenter.pass(clock.seconds(rest));
      clock.pass(rest);
      clock.endFrame();
      presenter.afterTicks(engine.state());
      hook.afterFrame();
    } catch (Throwable e) { // Kotlin throws checked exceptions too.
      fail(e);
      throw e;
    }
    endFrame();
    effects.throwFailure();
    return ticks;
  }

  /** Leaves the state at the last confirmed tick, and the loop as it is without a match. */
  void finish() {
    try {
      engine.replaySlot().stop();
      if (hasState) {
        // A tick may have thrown half way, even one that a heal repeated.
        long last = Math.min(confirmed, clock.ticks());
        clock.restore(clockAt(last));
        stateAt(last).restore();
      }
    } finally {
      handBack();
    }
  }

  /** Throws what the game's actions threw outside a frame. */
  void throwFailure() {
    effects.throwFailure();
  }

  private void handBack() {
    history.closeForMatch();
    outsideWrites.release();
    context.useEffects(new Effects());
    engine.jumped();
    engine.setPaused(pausesAfter);
    caller.set(Caller.Work.ENDING_EFFECTS);
    try {
      effects.cancelAll();
    } finally {
      caller.set(Caller.Work.NONE);
    }
  }

  /** Ends the match. What goes wrong on the way must not hide the cause. */
  @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
  private void fail(Throwable cause) {
    try {
      try {
        hook.fail(cause);
      } finally {
        endFrame();
      }
    } catch (Throwable later) {
      if (later != cause) {
        cause.addSuppressed(later);
      }
    }
  }

  private void endFrame() {
    caller.set(Caller.Work.NONE);
    engine.controls().apply();
  }

  private long restOfTick() {
    return Clock.TICK - clock.phase();
  }

  private void firstRun() {
    undoOutsideWrites();
    presenter.beforeTick(engine.state());
    presenter.pass(clock.seconds(restOfTick()));
    run(TickKind.REAL);
    hook.afterTick();
  }

  private void run(TickKind kind) {
    if (kind != TickKind.REPEATED) {
      useEffectsOfNextTick().discardRuns();
    }
    clock.pass(restOfTick());
    hook.fillInput();
    // The history notes a tick only once it has ended, so that one that throws leaves no gap.
    ticker.runNext(kind, engine.state(), clock.seconds(Clock.TICK));
    history.states().capture(clock.ticks() + 1, engine.state());
    history.noteStart(false);
    history.noteInput(players);
    clock.endFixedTick();
    if (clock.ticks() >= confirmed) {
      useEffectsOfNextTick();
    }
  }

  private Effects useEffectsOfNextTick() {
    Effects next = effects.of((int) (clock.ticks() - confirmed));
    context.useEffects(next);
    return next;
  }

  private void keepState() {
    history.states().capture(clock.ticks(), engine.state());
    mayBeWritten = false;
  }

  private void undoOutsideWrites() {
    if (mayBeWritten) {
      mayBeWritten = false;
      outsideWrites.undo(engine.state(), stateAt(clock.ticks()), clock.ticks(), clock.rate());
    }
  }
}
