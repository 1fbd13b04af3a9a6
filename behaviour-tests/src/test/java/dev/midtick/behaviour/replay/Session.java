package dev.midtick.behaviour.replay;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Playback;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.Simulation;
import dev.midtick.TickInput;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A two-player loop over a {@link Track}. */
final class Session {
  static final List<Move> MOVES = List.of(Move.values());

  final Track track = new Track();
  final TickInput<Move> one = TickInput.of(Move.class);
  final TickInput<Move> two = TickInput.of(Move.class);
  final GameLoop<Track> loop;

  /** Runs at the end of each tick. */
  Simulation<Track> extra = (state, tick) -> {};

  Session() {
    this(builder -> builder);
  }

  Session(Mode mode) {
    this(builder -> builder.mode(mode));
  }

  Session(UnaryOperator<GameLoop.Builder<Track>> settings) {
    Simulation<Track> simulation =
        (state, tick) -> {
          state.tick(tick, one, MOVES);
          state.tick(tick, two, MOVES);
          extra.tick(state, tick);
        };
    GameLoop.Builder<Track> builder = GameLoop.builder(new TrackOps(), track, simulation);
    builder.input(one).input(two).history(100).jitterTolerance(Duration.ZERO);
    loop = settings.apply(builder).build();
  }

  Replay record(Path file, Consumer<Session> play) throws IOException {
    Recording recording = loop.record(file, "settings");
    play.accept(this);
    recording.close();
    return Replay.read(file);
  }

  /** Runs exactly this many ticks, with input of every kind at uneven times within them. */
  void mash(long seed, int ticks) {
    Random random = new Random(seed);
    for (long end = loop.tickCount() + ticks; loop.tickCount() < end; ) {
      act(random);
      loop.updateNanos(random.nextInt(900_000_000 / 480));
      if (random.nextInt(3) == 0 && loop.tickCount() < end) {
        loop.step();
      }
    }
  }

  void act(Random random) {
    act(random, one, two);
  }

  static void act(Random random, TickInput<Move> one, TickInput<Move> two) {
    for (int events = random.nextInt(5) - 2; events > 0; events--) {
      TickInput<Move> input = random.nextBoolean() ? one : two;
      Move move = MOVES.get(random.nextInt(MOVES.size()));
      switch (random.nextInt(8)) {
        case 0 -> input.setAxis(move, random.nextBoolean() ? -0f : random.nextFloat() * 800);
        case 1 -> input.addDelta(move, random.nextFloat() - 0.5f);
        case 2 -> tap(input, move, 1 + random.nextInt(3));
        default -> input.set(move, random.nextBoolean());
      }
    }
  }

  void steps(int ticks) {
    for (int i = 0; i < ticks; i++) {
      loop.step();
    }
  }

  /** Plays to the end, drawing each frame. */
  Playback watch(Replay replay, int framesPerSecond) {
    Playback playback = loop.play(replay);
    finish(playback, framesPerSecond);
    return playback;
  }

  void finish(Playback playback, int framesPerSecond) {
    for (int frame = 0; !playback.isFinished(); frame++) {
      if (frame > 1_000_000) {
        throw new AssertionError("The playback does not finish");
      }
      loop.update(1.0 / framesPerSecond);
      loop.render(state -> {});
    }
  }

  float shownX() {
    float[] shown = new float[1];
    loop.render(state -> shown[0] = state.x);
    return shown[0];
  }

  long checksum() {
    return new TrackOps().checksum(track);
  }

  static void tap(TickInput<Move> input, Move move, int times) {
    for (int i = 0; i < times; i++) {
      input.press(move);
      input.release(move);
    }
  }
}
