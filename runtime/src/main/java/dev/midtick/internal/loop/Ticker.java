package dev.midtick.internal.loop;

import dev.midtick.internal.input.Players;
import dev.midtick.internal.time.Clock;
import dev.midtick.internal.view.Predictor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The only caller of the game's simulation.
 *
 * @param <T> the root of the state
 */
public final class Ticker<T> implements Predictor<T> {
  private final Consumer<T> simulation;
  private final TickContext context;
  private final Clock clock;
  private final Players players;
  private final ReplaySlot replaySlot;
  private final boolean predictPresses;
  private @Nullable MatchHook match;

  Ticker(
      Consumer<T> simulation,
      TickContext context,
      Clock clock,
      Players players,
      ReplaySlot replaySlot,
      boolean predictPresses) {
    this.simulation = simulation;
    this.context = context;
    this.clock = clock;
    this.players = players;
    this.replaySlot = replaySlot;
    this.predictPresses = predictPresses;
  }

  /**
   * Runs the simulation once and moves neither the clock nor the input. A predicted tick reads each
   * player's predicted frame, any other the real one.
   */
  void run(TickKind kind, T state, long number, double time, float dt, boolean isContinuation) {
    context.set(kind, number, time, dt, isContinuation);
    players.show(kind.isPredicted());
    context.enter();
    try {
      simulation.accept(state);
    } finally {
      context.leave();
      players.show(false);
    }
  }

  /** Has a match decide the input of predictions, or nobody. */
  void setMatch(@Nullable MatchHook match) {
    this.match = match;
  }

  /** Runs the next tick of the clock whole. */
  void runNext(TickKind kind, T state, double seconds) {
    run(kind, state, clock.ticks(), clock.time(), (float) seconds, false);
  }

  @Override
  public void predictLeftover(T state) {
    if (clock.phase() > 0) {
      double seconds = clock.seconds(clock.phase());
      players.peekPending(seconds, 0);
      substituteInput(seconds, clock.phase());
      predict(TickKind.PREDICTED, state, clock.time(), seconds, false);
    }
  }

  @Override
  public void predictWholeTick(T state) {
    double seconds = clock.seconds(Clock.TICK);
    players.peekPending(seconds, Clock.TICK - clock.phase());
    substituteInput(seconds, Clock.TICK);
    // No tick follows the last of a replay.
    TickKind kind = replaySlot.hook().hasTick() ? TickKind.PREDICTED : TickKind.TRIAL;
    predict(kind, state, clock.time(), seconds, false);
  }

  @Override
  public void continuePrediction(T state, double seconds) {
    predictSincePicture(TickKind.PREDICTED, state, seconds, true);
  }

  @Override
  public void carryPictureOn(T state, double seconds, boolean isContinuation) {
    predictSincePicture(TickKind.TRIAL, state, seconds, isContinuation);
  }

  @Override
  public long inputVersion() {
    return match == null ? players.version() : match.inputVersion();
  }

  @Override
  public boolean hasDroppedInput() {
    return players.hasDroppedSincePicture();
  }

  private void predictSincePicture(TickKind kind, T state, double seconds, boolean isContinuation) {
    players.peekUnshown(seconds);
    substituteInput(seconds, clock.phase());
    double time = Math.max(0, clock.time() + clock.seconds(clock.phase()) - seconds);
    predict(kind, state, time, seconds, isContinuation);
  }

  private void substituteInput(double seconds, long end) {
    if (match == null) {
      replaySlot.hook().beforePrediction(seconds, end);
    } else {
      match.beforePrediction(seconds, end);
    }
  }

  private void predict(TickKind kind, T state, double time, double seconds, boolean continues) {
    if (!predictPresses) {
      players.hidePredictedEdges();
    }
    run(kind, state, clock.ticks(), time, (float) seconds, continues);
  }
}
