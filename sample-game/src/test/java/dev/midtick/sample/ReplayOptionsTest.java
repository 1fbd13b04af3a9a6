package dev.midtick.sample;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.SaveFormat;
import dev.midtick.TickInput;
import dev.midtick.annotation.GameState;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.game.World;
import dev.midtick.sample.game.WorldOps;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.play.Stage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayOptionsTest {
  private static final SaveFormat<Chess> CHESS =
      SaveFormat.builder(new ReplayOptionsTest_ChessOps()).build();

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private final Game game = new Game(new Settings(3, false), Mode.FIXED, 30);
  private Path file;

  @GameState
  static final class Chess {
    int moves;
  }

  @BeforeEach
  void chooseFile(@TempDir Path folder) {
    file = folder.resolve("game.replay");
  }

  @Test
  void aScriptedRecordingVerifiesAndIsNeverOverwritten() throws IOException {
    assertThat(run("--headless --tick-rate 4 --record")).isEqualTo(0);
    assertThat(out.toString()).contains("Recorded 240 ticks");
    assertThat(run("--headless --record")).isEqualTo(1);
    assertOneLine("never overwrites");

    assertThat(run("--verify")).isEqualTo(0);
    assertThat(out.toString()).containsMatch("verifies: 240 ticks, score [1-9]");

    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 400));
    assertThat(run("--verify")).isEqualTo(0);
    assertThat(out.toString()).contains("incomplete");
  }

  /** The released game recorded this, with a double tap each second, which did nothing then. */
  @Test
  void aReplayOfTheFirstRulesStillVerifiesAndPlays() throws Exception {
    file = Path.of("src/test/resources/dev/midtick/sample/rules-1.replay");
    assertThat(run("--verify")).isEqualTo(0);
    assertThat(out.toString()).contains("verifies: 460 ticks, score 2020");

    Stage stage = new Stage(ReplayOptions.watch(file, Mode.ACCUMULATED_RENDER_TICK));
    for (int frame = 0; frame < 40 * 25; frame++) {
      stage.update(1.0 / 25);
      stage.focus().loop().render(world -> {});
    }
    assertThat(stage.status()).isEqualTo("END OF REPLAY");
  }

  @Test
  void aGameThatWasTamperedWithDiffers() {
    Game other = new Game(game.settings(), Mode.FIXED, 30);
    other.input().press(Action.UP);
    other.loop().step();
    Recording recording = game.record(file);
    game.playScript(1);
    new WorldOps().copyInto(other.loop().state(), game.loop().state());
    game.playScript(1);
    recording.close();

    assertThat(run("--verify")).isEqualTo(1);
    assertThat(out.toString()).contains("differs at tick 30 of 60");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--verify", "--replay"})
  void aMissingOrForeignFileGetsOneLine(String option) throws IOException {
    assertThat(run(option)).isEqualTo(1);
    assertOneLine("no such replay file");

    Files.writeString(file, "Dear diary, today I played a game.");
    assertThat(run(option)).isEqualTo(1);
    assertOneLine("not a Midtick replay");

    Files.delete(file);
    game.loop().record(file, "level=1").close();
    assertThat(run(option)).isEqualTo(1);
    assertOneLine("another game");

    Files.delete(file);
    game.loop().reset(new World(new Settings(4, false)));
    game.record(file).close();
    assertThat(run(option)).isEqualTo(1);
    assertOneLine("another version of this game");
  }

  @Test
  void aClipVerifiesAndPlays() throws Exception {
    game.playScript(20);
    game.loop().clip(300, file, game.saves());
    int score = game.loop().state().score().points();

    assertThat(run("--verify")).isEqualTo(0);
    assertThat(score).isGreaterThan(0);
    assertThat(out.toString()).contains("verifies: 300 ticks, score " + score);
    Stage stage = new Stage(ReplayOptions.watch(file, Mode.RENDER_TICK));
    for (int frame = 0; frame < 50; frame++) {
      stage.update(0.25);
    }
    assertThat(stage.status()).isEqualTo("END OF REPLAY");
    assertThat(stage.focus().loop().state().score().points()).isEqualTo(score);
  }

  @Test
  void aLoadedGameIsRecordedWithItsStartState() throws IOException {
    game.playScript(5);
    game.saves().save(game.loop(), file, "");
    Path save = file;
    file = file.resolveSibling("on.replay");

    assertThat(run("--headless --tick-rate 4 --record", "--load", save.toString())).isEqualTo(0);
    assertThat(out.toString()).contains("Recorded 240 ticks");
    assertThat(run("--verify")).isEqualTo(0);
    Game judge = new Game(new Settings(1, false), Mode.FIXED, 30);
    judge.loop().play(Replay.read(file), judge.saves());
    assertThat(judge.loop().tickCount()).isEqualTo(150);
    assertThat(judge.loop().state().player().x()).isEqualTo(game.loop().state().player().x());
  }

  @Test
  void aSaveThatCannotBeLoadedGetsOneLine() throws IOException {
    assertThat(run("--load")).isEqualTo(1);
    assertOneLine("Cannot load " + file + ": no such file");

    game.saves().save(game.loop(), file, "");
    assertThat(run("--headless --load")).isEqualTo(1);
    assertOneLine("--load needs a display");

    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 100));
    assertThat(run("--load")).isEqualTo(1);
    assertOneLine("cut short");

    CHESS.write(new Chess(), file);
    assertThat(run("--load")).isEqualTo(1);
    assertOneLine("so it comes from another game");
    assertThat(err.toString()).doesNotContain("@Formerly");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--verify", "--replay"})
  void aClipOfAnotherGameGetsOneLine(String option) {
    GameLoop.Builder<Chess> chess =
        GameLoop.builder(new ReplayOptionsTest_ChessOps(), new Chess(), (board, tick) -> {});
    chess.build().clip(0, file, CHESS);
    assertThat(run(option)).isEqualTo(1);
    assertOneLine("a replay of another game");

    chess.input(TickInput.of(Action.class)).build().clip(0, file, CHESS);
    assertThat(run(option)).isEqualTo(1);
    assertOneLine("so it comes from another game");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--verify a --record",
        "--mode variable --record",
        "--compare --replay",
        "--tick-rate 5 --verify"
      })
  void optionsThatContradictAReplayAreRefused(String options) {
    assertThat(run(options)).isEqualTo(2);
    assertOneLine("see --help");
    assertThat(Files.exists(file)).isFalse();
  }

  private void assertOneLine(String clue) {
    assertThat(err.toString().lines().toList()).hasSize(1);
    assertThat(err.toString()).contains(clue);
  }

  private int run(String options, String... more) {
    out.getBuffer().setLength(0);
    err.getBuffer().setLength(0);
    List<String> arguments = new ArrayList<>(List.of(options.split(" ", -1)));
    arguments.add(file.toString());
    arguments.addAll(List.of(more));
    return Main.commandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(arguments.toArray(String[]::new));
  }
}
