package dev.midtick.internal.loop;

import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.input.Player;
import dev.midtick.internal.input.Players;
import dev.midtick.internal.time.Clock;
import dev.midtick.internal.view.LoopMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Runs the ticks that lie ahead of a loop without moving it. They have no effects, and read the
 * input as it was when the dry run began. The caller undoes what they do to the state.
 *
 * @param <T> the root of the state
 */
public final class DryRun<T> implements AutoCloseable {
  private final Engine<T> engine;
  private final Clock clock;
  private final Ticker<T> ticker;
  private final List<PlayerInput> inputs = new ArrayList<>();
  private final List<Object> snapped = new ArrayList<>();
  private final List<Object> effectKeys = new ArrayList<>();
  private final TickContext context;

  /** A player, their input for a second from now, and what their last real tick read. */
  private record PlayerInput(Player player, InputFrame now, InputFrame last) {}

  DryRun(Engine<T> engine, Ticker<T> ticker, TickContext context, Players players) {
    this.context = context;
    context.listen(effectKeys::add);
    this.engine = engine;
    this.ticker = ticker;
    clock = engine.clock();
    for (int i = 0; i < players.size(); i++) {
      Player player = players.get(i);
      InputFrame last = new InputFrame(player.real().size());
      last.set(player.real());
      inputs.add(new PlayerInput(player, player.peekNow(), last));
    }
  }

  /** Returns the root of the state. */
  public T state() {
    return engine.state();
  }

  /** Returns the loop's mode. */
  public LoopMode mode() {
    return engine.mode();
  }

  /** Returns whether the loop, in its present mode, runs a predicted tick in several parts. */
  public boolean hasContinuations() {
    return engine.hasContinuations();
  }

  /** Returns the length of a whole tick in seconds. */
  public double tickSeconds() {
    return 1.0 / clock.nextRate();
  }

  /** Returns the number of the tick that is {@code ahead} ticks after the next. */
  public long number(int ahead) {
    return clock.ticks() + ahead;
  }

  /** Runs that tick as if it were real, and returns the objects that it snapped. */
  public List<Object> tick(int ahead) {
    run(TickKind.REPEATED, number(ahead), ahead, 0, tickSeconds());
    return List.copyOf(snapped);
  }

  /** Predicts {@code seconds} of that tick, starting {@code from} seconds into it. */
  public void predict(int ahead, double from, double seconds) {
    predictAs(number(ahead), ahead, from, seconds);
  }

  /** Does the same, but tells the game that the tick has this {@code number}. */
  public void predictAs(long number, int ahead, double from, double seconds) {
    run(TickKind.TRIAL, number, ahead, from, seconds);
  }

  /** Returns the keys of the effects that the last tick or prediction asked for, in order. */
  public List<Object> effectKeys() {
    return List.copyOf(effectKeys);
  }

  /** Calls draw code with effects off. */
  public void draw(Consumer<? super T> draw) {
    TickContext silence = new TickContext();
    silence.set(TickKind.REPEATED, 0, 0, 0, false);
    silence.enter();
    try {
      draw.accept(state());
    } finally {
      silence.leave();
    }
  }

  /** Gives the players back what their last real tick read. */
  @Override
  public void close() {
    context.listen(null);
    inputs.forEach(input -> input.player.real().set(input.last));
  }

  void snap(Object teleported) {
    snapped.add(teleported);
  }

  private void run(TickKind kind, long number, int ahead, double from, double seconds) {
    for (PlayerInput input : inputs) {
      InputFrame frame = kind.isPredicted() ? input.player.predicted() : input.player.real();
      fill(frame, input.now, ahead == 0 && from == 0, (float) seconds);
    }
    snapped.clear();
    effectKeys.clear();
    double time = clock.time() + ahead * tickSeconds() + from;
    ticker.run(kind, state(), number, time, (float) seconds, from > 0);
  }

  private static void fill(InputFrame frame, InputFrame now, boolean withEvents, float seconds) {
    frame.set(now);
    if (!withEvents) {
      frame.hideEdges();
    }
    for (int i = 0; i < frame.size(); i++) {
      boolean held = now.isDownAtEnd(i);
      frame.setHeld(i, held || frame.presses(i) > 0, held, held ? seconds : 0);
      frame.setAnalog(i, now.axis(i), withEvents ? now.delta(i) : 0);
    }
  }
}
