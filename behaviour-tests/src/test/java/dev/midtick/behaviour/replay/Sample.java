package dev.midtick.behaviour.replay;

import dev.midtick.GameLoop;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.SaveFormat;
import dev.midtick.Simulation;
import dev.midtick.TickInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;

/** The committed file of each format version, and the game that they were recorded from. */
final class Sample {
  static final String SETTINGS = "level=museum; näme=☃";
  static final int TICKS = 150;

  /** The version that carries its start state. Its sample begins after {@link #WARM_UP} ticks. */
  static final int WITH_START_STATE = 3;

  static final int WARM_UP = 40;

  final Museum museum = new Museum();
  final SaveFormat<Museum> saves =
      SaveFormat.builder(new MuseumOps()).shared("texture", museum.texture).build();
  final GameLoop<Museum> loop;
  final List<TickInput<Move>> players = List.of(TickInput.of(Move.class), TickInput.of(Move.class));

  /** Runs at the end of each tick. */
  Simulation<Museum> extra = (state, tick) -> {};

  Sample() {
    Simulation<Museum> simulation =
        (state, tick) -> {
          state.tick(tick, players);
          extra.tick(state, tick);
        };
    loop =
        GameLoop.builder(new MuseumOps(), museum, simulation)
            .input(players.get(0))
            .input(players.get(1))
            .tickRate(20)
            .history(10)
            .build();
  }

  static byte[] bytes(int version) throws IOException {
    try (InputStream in = Sample.class.getResourceAsStream("version-" + version + ".replay")) {
      return in.readAllBytes();
    }
  }

  /** Records the sample's game into a new file: the way to make one for a new format version. */
  public static void main(String[] args) {
    new Sample().record(WITH_START_STATE, Path.of(args[0]));
  }

  void record(int version, Path file) {
    Random random = new Random(5);
    Recording recording;
    if (version == WITH_START_STATE) {
      playUntil(WARM_UP, random);
      recording = loop.record(file, SETTINGS, saves);
    } else {
      recording = loop.record(file, SETTINGS);
    }
    playUntil(53, random);
    // The game in the version 1 file goes on from the boundary of tick 50.
    loop.update((1 - loop.alpha()) / 20);
    loop.rewind(4);
    loop.setTickRate(30);
    playUntil(TICKS, random);
    recording.close();
  }

  OptionalLong verify(Replay replay) {
    return loop.verify(replay, saves);
  }

  private void playUntil(int tick, Random random) {
    while (loop.tickCount() < tick) {
      if (random.nextInt(4) == 0) {
        Session.act(random, players.get(0), players.get(1));
      }
      loop.updateNanos(random.nextInt(20_000_000));
    }
  }
}
