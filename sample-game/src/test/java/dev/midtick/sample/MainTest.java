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
    "--host 0, from 1 to 65535",
    "--host 70000, from 1 to 65535",
    "--join localhost, as in localhost:7777",
    "--join 7777, Name the host",
    "--host 7777 --watch localhost:7777, Choose one",
    "--host 7777 --lag -1, from 0 to 2000",
    "--host 7777 --loss 101, from 0 to 100",
    "--host 7777 --loss NaN, from 0 to 100",
    "--host 7777 --compare, A match takes no",
    "--host 7777 --mode VARIABLE, fixed ticks",
    "--join localhost:7777 --record a, Only --host",
    "--lag 100, need --host",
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
