package dev.midtick.behaviour.replay;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Playback;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingTest {
  private final Session game = new Session();
  private Path file;

  @BeforeEach
  void chooseFile(@TempDir Path dir) {
    file = dir.resolve("game.replay");
  }

  @Test
  void neverOverwritesAFile() throws IOException {
    Files.writeString(file, "precious");

    assertThat(assertThrows(UncheckedIOException.class, () -> game.loop.record(file, "")))
        .hasMessageThat()
        .contains("never overwrites");
    assertThat(Files.readString(file)).isEqualTo("precious");
  }

  @Test
  void settingsThatCannotBeStoredLeaveNoFile() {
    assertThrows(IllegalArgumentException.class, () -> game.loop.record(file, "\ud83d"));
    assertThrows(IllegalArgumentException.class, () -> game.loop.record(file, "é".repeat(1 << 20)));
    assertThat(Files.exists(file)).isFalse();
  }

  @Test
  void variableModeIsRefusedBeforeAndDuring() throws IOException {
    GameLoop<Track> variable = new Session(Mode.VARIABLE).loop;
    assertThat(assertThrows(IllegalStateException.class, () -> variable.record(file, "")))
        .hasMessageThat()
        .contains("VARIABLE");

    Replay replay =
        game.record(
            file,
            s -> assertThrows(IllegalStateException.class, () -> s.loop.setMode(Mode.VARIABLE)));

    assertThrows(IllegalStateException.class, () -> variable.play(replay));
    game.loop.setMode(Mode.VARIABLE);
    assertThat(game.loop.mode()).isEqualTo(Mode.VARIABLE);
  }

  @GameState(interpolateOnly = true)
  static final class Blended {
    @Interpolate float x;
  }

  @Test
  void aStateWithoutSnapshotsIsRefused() {
    GameLoop<Blended> loop =
        GameLoop.builder(new RecordingTest_BlendedOps(), new Blended(), (b, tick) -> b.x++).build();

    assertThat(assertThrows(IllegalStateException.class, () -> loop.record(file, "")))
        .hasMessageThat()
        .contains("Remove interpolateOnly");
  }

  @Test
  void aLoopRecordsOrPlaysOneThingAtATime() throws IOException {
    Path other = file.resolveSibling("other");
    Recording recording = game.loop.record(file, "");
    Replay replay = Replay.read(file);

    assertThrows(IllegalStateException.class, () -> game.loop.record(other, ""));
    assertThrows(IllegalStateException.class, () -> game.loop.play(replay));
    recording.close();
    game.loop.play(replay);
    assertThrows(IllegalStateException.class, () -> game.loop.record(other, ""));
    assertThat(Files.exists(other)).isFalse();
  }

  @Test
  void noRewindGoesBackPastTheStart() throws IOException {
    game.steps(10);
    Recording recording = game.loop.record(file, "");
    game.steps(3);

    assertThrows(IllegalArgumentException.class, () -> game.loop.rewind(4));
    game.loop.rewind(3);
    recording.close();
    assertThat(Replay.read(file).tickCount()).isEqualTo(0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void resetOrCloseFromATickCompletesTheFileAfterThatTick(boolean reset) throws IOException {
    game.loop.setMode(Mode.RENDER_TICK);
    Recording recording = game.loop.record(file, "");
    Runnable stop = reset ? () -> game.loop.reset(new Track()) : recording::close;
    game.extra =
        (state, tick) -> {
          if (tick.number() == 7) {
            stop.run();
          }
        };

    for (int frame = 0; frame < 60; frame++) {
      game.loop.update(1.0 / 144);
      game.shownX();
    }

    Replay replay = Replay.read(file);
    assertThat(replay.isIncomplete()).isFalse();
    assertThat(replay.tickCount()).isEqualTo(8);
    assertThat(new Session().loop.verify(replay)).isEmpty();
  }

  @Test
  void anotherThreadMayClose() throws IOException, InterruptedException {
    Recording recording = game.loop.record(file, "");
    game.mash(1, 10);

    Thread hook = new Thread(recording::close);
    hook.start();
    hook.join();
    game.steps(5);

    assertThat(Replay.read(file).toString()).isEqualTo("replay of 10 ticks");
  }

  @Test
  void anInterruptDoesNotSpoilTheFile() throws IOException {
    Thread.currentThread().interrupt();
    try {
      assertThat(game.record(file, session -> session.mash(1, 100)).isIncomplete()).isFalse();
    } finally {
      Thread.interrupted();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 60, 480})
  void theFileNeverLacksASecondOfTicks(int tickRate) throws IOException {
    game.loop.setTickRate(tickRate);
    Recording recording = game.loop.record(file, "");

    for (int ticks = 1; ticks <= 2 * tickRate; ticks++) {
      game.loop.step();
      assertThat(ticks - Replay.read(file).tickCount()).isLessThan(tickRate);
    }
    assertThat(Replay.read(file).isIncomplete()).isTrue();
    recording.close();
  }

  @Test
  void aTickThatThrowsIsInTheFileAtOnceAndThrowsAgain() throws IOException {
    Session judge = touchy(new Session());
    Session viewer = touchy(new Session());
    Recording recording = touchy(game).loop.record(file, "");
    game.steps(4);
    Session.tap(game.two, Move.FIRE, 1);
    assertThrows(ArithmeticException.class, game.loop::step);

    Replay crash = Replay.read(file);
    assertThat(crash.tickCount()).isEqualTo(5);
    assertThrows(ArithmeticException.class, () -> judge.loop.verify(crash));
    assertThat(judge.checksum()).isEqualTo(game.checksum());

    game.steps(4);
    recording.close();
    Playback playback = viewer.loop.play(Replay.read(file));
    assertThrows(ArithmeticException.class, () -> playback.seek(9));
    assertThat(playback.position()).isEqualTo(5);
    playback.seek(0);
    assertThrows(ArithmeticException.class, () -> viewer.finish(playback, 30));
    viewer.finish(playback, 30);
    assertThat(viewer.checksum()).isEqualTo(game.checksum());
  }

  @Test
  void inputPastALimitEndsTheRecordingAndNotTheGame() throws IOException {
    Recording recording = game.loop.record(file, "");
    game.steps(3);
    Session.tap(game.one, Move.FIRE, 1 << 24);
    game.steps(3);

    assertThat(game.loop.tickCount()).isEqualTo(6);
    assertThat(recording.failure().orElseThrow()).hasMessageThat().contains("presses is 16777216");
    assertThrows(UncheckedIOException.class, recording::close);
    recording.close();
    assertThat(Replay.read(file).toString()).isEqualTo("incomplete replay of 3 ticks");
  }

  private static Session touchy(Session session) {
    session.extra =
        (state, tick) -> {
          if (session.two.wasPressed(Move.FIRE) && !tick.isPredicted()) {
            throw new ArithmeticException("the game's own fault");
          }
        };
    return session;
  }
}
