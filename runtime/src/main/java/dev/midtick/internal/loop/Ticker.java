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
  private @Nullable TickKind running;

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
  public void run(TickKind kind, T state, long number, double time, float dt) {
    context.set(kind, number, time, dt);
    players.show(kind == TickKind.PREDICTED);
    running = kind;
    context.enter();
    try {
      simulation.accept(state);
    } finally {
      context.leave();
      running = null;
      players.show(false);
    }
  }

  @Override
  public void predictLeftover(T state) {
    if (clock.phase() > 0) {
      double seconds = clock.seconds(clock.phase());
      players.peekPending(seconds, 0);
      predict(state, clock.time(), seconds);
    }
  }

  @Override
  public void predictWholeTick(T state) {
    double seconds = clock.seconds(Clock.TICK);
    players.peekPending(seconds, Clock.TICK - clock.phase());
    predict(state, clock.time(), seconds);
  }

  @Override
  public void predictSincePicture(T state, double seconds) {
    players.peekUnshown(seconds);
    predict(state, Math.max(0, clock.time() + clock.seconds(clock.phase()) - seconds), seconds);
  }

  @Override
  public long inputVersion() {
    return players.version();
  }

  /** Returns the kind of the tick that is running, or null between ticks. */
  @Nullable TickKind running() {
    return running;
  }

  private void predict(T state, double time, double seconds) {
    replaySlot.hook().beforePrediction(seconds);
    if (!predictPresses) {
      players.hidePredictedEdges();
    }
    run(TickKind.PREDICTED, state, clock.ticks(), time, (float) seconds);
  }
}
