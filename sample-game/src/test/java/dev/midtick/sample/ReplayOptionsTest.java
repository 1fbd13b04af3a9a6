package dev.midtick.sample;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import dev.midtick.Recording;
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
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayOptionsTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private final Game game = new Game(new Settings(3, false), Mode.FIXED, 30);
  private Path file;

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

  private int run(String options) {
    out.getBuffer().setLength(0);
    err.getBuffer().setLength(0);
    String[] arguments = (options + " FILE").split(" ", -1);
    arguments[arguments.length - 1] = file.toString();
    return Main.commandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(arguments);
  }
}
