package dev.midtick.sample;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.sample.paint.Screen;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void helpNamesTheWaysToRun() {
    assertThat(run("--help")).isEqualTo(0);
    assertThat(out.toString()).containsMatch("(?s)--terminal.*--headless.*WASD");
  }

  @ParameterizedTest
  @CsvSource({
    "--bogus, --bogus",
    "stray, stray",
    "--tick-rate 0, from 1 to 480",
    "--tick-rate 481, from 1 to 480",
    "--tick-rate fast, fast",
    "--fps -1, from 1 to 1000",
    "--mode smooth, LOOK_AHEAD",
    "--seed, --seed",
    "--terminal --headless, either",
    "--doctor --terminal, no game",
    "--load a --verify b, no --load",
    "--load a --compare, --load takes no",
    "--terminal --out a.png, no --out",
    "--out pom.xml, .png or .gif"
  })
  void badArgumentsGetOneLine(String arguments, String clue) {
    assertThat(run(arguments.split(" "))).isEqualTo(2);
    assertThat(err.toString().lines().toList()).hasSize(1);
    assertThat(err.toString()).contains(clue);
    assertThat(out.toString()).isEmpty();
  }

  @Test
  void headlessWritesAPictureAndPrintsItsPath(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("new folder/modes.png");
    assertThat(run("--headless", "--out", file.toString())).isEqualTo(0);
    assertThat(out.toString().strip()).isEqualTo(file.toString());
    assertThat(ImageIO.read(file.toFile()).getWidth()).isEqualTo(Screen.WIDTH);
  }

  @Test
  void doctorFindsNothing() {
    int status = run("--doctor");
    assertThat(out.toString().strip()).isEqualTo("Examined 200 ticks in RENDER_TICK. Findings: 0.");
    assertThat(status).isEqualTo(0);
  }

  @Test
  void pictureThatCannotBeWrittenGetsOneLine(@TempDir Path folder) throws IOException {
    Path obstacle = Files.writeString(folder.resolve("notes"), "mine");
    assertThat(run("--out", obstacle.resolve("modes.png").toString())).isEqualTo(1);
    assertThat(err.toString().strip()).matches("sample-game: Cannot write .*exists as a file");
    assertThat(Files.readString(obstacle)).isEqualTo("mine");
  }

  private int run(String... arguments) {
    return Main.commandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(arguments);
  }
}
