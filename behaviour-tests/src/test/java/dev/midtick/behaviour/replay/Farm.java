package dev.midtick.behaviour.replay;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Playback;
import dev.midtick.Replay;
import dev.midtick.SaveFormat;
import dev.midtick.Simulation;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import dev.midtick.annotation.Shared;
import dev.midtick.behaviour.Dump;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A two-player game with saved statics and objects that come and go. It notes what each real tick
 * made of the state, by reflection, so that no checksum of Midtick's judges a replay.
 */
final class Farm {
  static final int HISTORY = 100;

  final SaveFormat<Yard> saves = format().build();
  final TickInput<Move> one = TickInput.of(Move.class);
  final TickInput<Move> two = TickInput.of(Move.class);
  final GameLoop<Yard> loop;

  /** The state after each tick, by the number of ticks run. */
  final Map<Long, List<String>> seen = new HashMap<>();

  /** Runs at the end of each tick. */
  Simulation<Yard> extra = (yard, tick) -> {};

  static final class Hen {
    @GameState static int hatched;
    @GameState static final List<Hen> PRIZED = new ArrayList<>();

    int id = ++hatched;
    @Interpolate float x;

    static void resetStatics() {
      hatched = 0;
      PRIZED.clear();
    }
  }

  @GameState
  static final class Yard {
    final Track track = new Track();
    final List<Hen> hens = new ArrayList<>();
    @Shared Object weather;

    void grow() {
      hens.add(new Hen());
      if (track.random.nextInt(10) == 0) {
        Hen.PRIZED.add(hens.get(0));
      }
      hens.forEach(hen -> hen.x += track.x);
      hens.removeIf(hen -> (track.digest + hen.id) % 5 == 0);
    }
  }

  /** Starts as a new process would. */
  Farm(Mode mode) {
    Hen.resetStatics();
    loop =
        GameLoop.builder(new Farm_YardOps(), new Yard(), this::tick)
            .input(one)
            .input(two)
            .mode(mode)
            .history(HISTORY)
            .build();
  }

  static SaveFormat.Builder<Yard> format() {
    return SaveFormat.builder(new Farm_YardOps());
  }

  private void tick(Yard yard, Tick tick) {
    yard.track.tick(tick, one, Session.MOVES);
    yard.track.tick(tick, two, Session.MOVES);
    yard.grow();
    extra.tick(yard, tick);
    if (!tick.isPredicted()) {
      seen.put(tick.number() + 1, dump(yard));
    }
  }

  List<String> dump() {
    return dump(loop.state());
  }

  private static List<String> dump(Yard yard) {
    Object[] all = {yard.track.digest, yard.track.x, yard.hens, Hen.hatched, Hen.PRIZED};
    return Dump.of(all);
  }

  /** Plays until the tick count is {@code end}, with input of every kind within the ticks. */
  void playUntil(long end, Random random) {
    while (loop.tickCount() < end) {
      Session.act(random, one, two);
      Session.act(random, one, two);
      loop.update(random.nextDouble() * 0.8 / Math.max(60, loop.tickRate()));
      loop.render(yard -> {});
    }
  }

  Playback watch(Replay replay) {
    Playback playback = loop.play(replay, saves);
    for (int frame = 0; frame < 10_000 && !playback.isFinished(); frame++) {
      loop.update(0.013);
      loop.render(yard -> {});
    }
    return playback;
  }

  /** Returns what {@link #seen} has for the ticks from number {@code first} until {@code end}. */
  Map<Long, List<String>> ticks(long first, long end) {
    Map<Long, List<String>> part = new HashMap<>(seen);
    part.keySet().removeIf(count -> count <= first || count > end);
    return part;
  }

  Replay clip(int ticks) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    loop.clip(ticks, out, saves);
    return read(out);
  }

  static Replay read(ByteArrayOutputStream out) throws IOException {
    return Replay.read(new ByteArrayInputStream(out.toByteArray()));
  }
}
