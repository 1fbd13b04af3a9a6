package dev.midtick.behaviour.net;

import dev.midtick.GameLoop;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import dev.midtick.net.Desync;
import dev.midtick.net.Match;
import dev.midtick.net.Transport;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** One player's computer: a loop of {@link Brawl}, and a log of what became final on it. */
final class Machine {
  final List<TickInput<Key>> seats = new ArrayList<>();
  final GameLoop<Brawl> loop;
  final List<Confirmed> confirmed = new ArrayList<>();
  final List<Cue> played = new ArrayList<>();
  final List<Cue> cancelled = new ArrayList<>();
  final List<Desync> desyncs = new ArrayList<>();

  TickInput<Key> keys = TickInput.of(Key.class);
  Transport transport;
  Match match;

  /** Runs at the end of each tick, of any kind. */
  BiConsumer<Brawl, Tick> afterRules = (state, tick) -> {};

  /** Is called in each frame, before the update. */
  Runnable hands = () -> {};

  Consumer<Brawl> draw = state -> {};
  double frameSeconds = 1.0 / 60;

  /** By what share of itself a frame's length varies. */
  double unevenness;

  /** The seconds on its clock for each real one. */
  double clockSpeed = 1;

  // Real times.
  double lastFrameAt;
  double nextFrameAt;

  /** A final tick, with its input and the state after it. */
  @SuppressWarnings("ArrayRecordComponent")
  record Confirmed(long tick, List<SeatInput> inputs, long[] state) {}

  /** The effect of a press. */
  record Cue(long tick, int seat, float aim) {}

  Machine(int seatCount, UnaryOperator<GameLoop.Builder<Brawl>> options) {
    GameLoop.Builder<Brawl> builder = GameLoop.builder(new BrawlOps(), new Brawl(), this::tick);
    for (int seat = 0; seat < seatCount; seat++) {
      seats.add(TickInput.of(Key.class));
      builder.input(seats.get(seat));
    }
    loop = options.apply(builder).build();
  }

  static List<Cue> cuesOf(long tick, List<SeatInput> inputs) {
    List<Cue> cues = new ArrayList<>();
    for (int seat = 0; seat < inputs.size(); seat++) {
      for (SeatInput.Edge edge : inputs.get(seat).edges()) {
        if (edge.isPress()) {
          cues.add(new Cue(tick, seat, edge.aim()));
        }
      }
    }
    return cues;
  }

  boolean isIn() {
    return match.status() != Match.Status.ENDED && nextFrameAt < Double.POSITIVE_INFINITY;
  }

  boolean isRunning() {
    return match.status() == Match.Status.RUNNING;
  }

  /** Stops for good, and tells nobody. */
  void crash() {
    nextFrameAt = Double.POSITIVE_INFINITY;
  }

  void frame(double seconds) {
    hands.run();
    loop.update(seconds);
    loop.render(draw);
  }

  private void tick(Brawl state, Tick tick) {
    List<SeatInput> inputs = new ArrayList<>();
    seats.forEach(seat -> inputs.add(SeatInput.of(seat)));
    state.tick(inputs, tick.dt());
    afterRules.accept(state, tick);
    for (Cue cue : cuesOf(tick.number(), inputs)) {
      tick.effect(cue, played::add, cancelled::add);
    }
    if (!tick.isPredicted()) {
      Confirmed result = new Confirmed(tick.number(), inputs, state.values());
      tick.whenConfirmed(() -> confirmed.add(result));
    }
  }
}
