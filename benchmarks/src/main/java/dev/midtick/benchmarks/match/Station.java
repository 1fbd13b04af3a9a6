package dev.midtick.benchmarks.match;

import dev.midtick.GameLoop;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import dev.midtick.net.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** One player's machine, with a player who presses or releases a key 12 times a second. */
final class Station {
  private static final Skirmish.Key[] KEYS = Skirmish.Key.values();
  private static final double EVENTS_A_SECOND = 12;

  final GameLoop<Skirmish> loop;
  final Match match;

  /** The seconds on its clock for each real one. */
  double clockSpeed = 1;

  // In the room's time.
  double lastFrameAt;
  double nextFrameAt;

  /** How long the last update took, without the game's own ticks. */
  long ownNanos;

  private final List<TickInput<Skirmish.Key>> seats = new ArrayList<>();
  private final boolean[] down = new boolean[KEYS.length];
  private final Random random;

  Station(int seatCount, int entities, long seed, Function<GameLoop<Skirmish>, Match> connect) {
    random = new Random(seed);
    GameLoop.Builder<Skirmish> builder =
        GameLoop.builder(new SkirmishOps(), new Skirmish(entities), this::tick);
    for (int seat = 0; seat < seatCount; seat++) {
      seats.add(TickInput.of(Skirmish.Key.class));
      builder.input(seats.get(seat));
    }
    loop = builder.build();
    match = connect.apply(loop);
  }

  void frame(double now) {
    double seconds = (now - lastFrameAt) * clockSpeed;
    lastFrameAt = now;
    if (random.nextDouble() < EVENTS_A_SECOND * seconds) {
      int key = random.nextInt(KEYS.length);
      down[key] = !down[key];
      seats.get(0).set(KEYS[key], down[key]);
    }
    ownNanos = -System.nanoTime();
    loop.update(seconds);
    ownNanos += System.nanoTime();
    loop.render(state -> {});
  }

  /** Returns where its game is at a moment after its last frame, in ticks. */
  double position(double now) {
    return loop.tickCount() + loop.alpha() + (now - lastFrameAt) * loop.tickRate();
  }

  private void tick(Skirmish state, Tick tick) {
    ownNanos += System.nanoTime();
    state.tick(seats, tick.dt());
    ownNanos -= System.nanoTime();
  }
}
