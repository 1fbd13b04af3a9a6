package dev.midtick.behaviour.replay;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.TickInput;
import dev.midtick.annotation.GameState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoundTripTest {
  private static final List<Mode> FIXED_MODES =
      Stream.of(Mode.values()).filter(mode -> mode != Mode.VARIABLE).toList();

  @TempDir Path dir;

  @Property(tries = 40, seed = "4")
  void anyPlayReplaysToTheSameStateInAnyModeAtAnyFrameRate(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Path file = Files.createTempDirectory("midtick").resolve("game.replay");
    Session game = new Session();
    Replay replay = game.record(file, session -> fiddle(session, random));
    Files.delete(file);
    Files.delete(file.getParent());

    assertThat(replay.isIncomplete()).isFalse();
    assertThat(replay.tickCount()).isEqualTo(game.loop.tickCount());
    assertThat(new Session().loop.verify(replay)).isEmpty();
    for (Mode mode : FIXED_MODES) {
      Session viewer = new Session(builder -> builder.mode(mode).tickRate(13));
      viewer.one.press(Move.FIRE);
      assertThat(viewer.watch(replay, 5 + random.nextInt(240)).hasDiverged()).isFalse();
      assertThat(viewer.checksum()).isEqualTo(game.checksum());
    }
  }

  private static void fiddle(Session game, Random random) {
    GameLoop<Track> loop = game.loop;
    for (int frame = 0; frame < 300; frame++) {
      game.act(random);
      switch (random.nextInt(50)) {
        case 0 -> loop.setMode(FIXED_MODES.get(random.nextInt(FIXED_MODES.size())));
        case 1, 2 -> loop.setTickRate(7 + 23 * random.nextInt(5));
        case 3 -> loop.setTimeScale(random.nextDouble() * 3);
        case 4 -> loop.pause();
        case 5, 6, 7 -> loop.resume();
        case 8 -> loop.step();
        case 9, 10 -> loop.rewind(random.nextInt(Math.min(12, loop.rewindableTicks() + 1)));
        case 11 -> game.one.dropPending();
        case 12 -> game.two.releaseAll();
        default -> loop.render(state -> {});
      }
      loop.update(random.nextDouble() / 25);
    }
  }

  @Test
  void theSettingsComeBackAsGiven() throws IOException {
    String settings = "seed=1\n\0é😀" + "long".repeat(50_000);
    new Session().loop.record(dir.resolve("a"), settings).close();

    Replay replay = Replay.read(dir.resolve("a"));

    assertThat(replay.settings()).isEqualTo(settings);
    assertThat(replay.tickCount()).isEqualTo(0);
    assertThat(new Session().loop.play(replay).isFinished()).isTrue();
  }

  @Test
  void aRecordingFromMidGameKeepsTickNumbersAndTimes() throws IOException {
    Session game = new Session(Mode.VARIABLE);
    game.loop.update(0.0123);
    game.loop.setMode(Mode.FIXED);
    game.mash(1, 20);
    game.loop.setTickRate(7);
    game.mash(2, 5);
    Session viewer = new Session();
    new TrackOps().copyInto(game.track, viewer.track);

    Replay replay = game.record(dir.resolve("a"), session -> session.mash(3, 40));

    assertThat(replay.tickCount()).isEqualTo(40);
    assertThat(viewer.loop.verify(replay)).isEmpty();
    assertThat(viewer.loop.tickCount()).isEqualTo(66);
  }

  @Test
  void aChangeOfRateThereAndBackKeepsTheLastBitsOfTheTime() throws IOException {
    Replay replay =
        new Session()
            .record(
                dir.resolve("a"),
                game -> {
                  for (int i = 0; i < 20; i++) {
                    game.steps(7);
                    game.loop.setTickRate(30);
                    game.loop.setTickRate(60);
                  }
                });

    assertThat(new Session().loop.verify(replay)).isEmpty();
  }

  @Test
  void aRecordingAcrossARewindEqualsACleanRunWithTheLaterInput() throws IOException {
    Session clean = new Session();
    clean.steps(20);
    clean.one.press(Move.RIGHT);
    clean.steps(50);

    Replay replay =
        new Session()
            .record(
                dir.resolve("a"),
                game -> {
                  game.steps(20);
                  game.one.press(Move.LEFT);
                  game.steps(70);
                  game.one.release(Move.LEFT);
                  game.loop.rewind(70);
                  game.one.press(Move.RIGHT);
                  game.steps(50);
                });

    Session judge = new Session();
    assertThat(replay.tickCount()).isEqualTo(70);
    assertThat(judge.loop.verify(replay)).isEmpty();
    assertThat(judge.checksum()).isEqualTo(clean.checksum());
  }

  @Test
  void anHourOfKeyboardPlayTakesUnderAMegabyte() throws IOException {
    Path file = dir.resolve("hour");
    TickInput<Move> keys = TickInput.of(Move.class);
    GameLoop<Counter> loop =
        GameLoop.builder(new RoundTripTest_CounterOps(), new Counter(), (c, tick) -> c.ticks++)
            .input(keys)
            .build();
    Random random = new Random(1);
    boolean[] down = new boolean[5];

    Recording recording = loop.record(file, "");
    while (loop.tickCount() < 60 * 3600) {
      // Frames of 4 ms on average, so that keys change ten times a second, anywhere in a tick.
      if (random.nextInt(25) == 0) {
        int key = random.nextInt(down.length);
        down[key] = !down[key];
        keys.set(Session.MOVES.get(key), down[key]);
      }
      loop.updateNanos(random.nextInt(8_000_000));
    }
    recording.close();

    assertThat(Replay.read(file).tickCount()).isEqualTo(216_000);
    assertThat(Files.size(file)).isLessThan(750_000);
  }

  @GameState
  static final class Counter {
    int ticks;
  }
}
