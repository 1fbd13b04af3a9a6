package dev.midtick.behaviour.released;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.GameLoop;
import dev.midtick.annotation.GameState;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs {@code old-game.jar}, which release 0.1.0 compiled from {@code old-game}, as it is. */
class OldGeneratedCodeTest {
  @ParameterizedTest
  @CsvSource({"-cp, state", "-cp, interpolateOnly", "-p, state", "-p, interpolateOnly"})
  void oneLineSaysToRecompile(String pathOption, String root) throws Exception {
    String path =
        String.join(
            File.pathSeparator,
            Path.of(getClass().getResource("old-game.jar").toURI()).toString(),
            location(GameLoop.class),
            location(GameState.class));
    Process game =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                pathOption,
                path,
                pathOption.equals("-p") ? "--module=old/old.Game" : "old.Game",
                root)
            .redirectErrorStream(true)
            .start();

    List<String> lines =
        new String(game.getInputStream().readAllBytes(), UTF_8)
            .lines()
            .filter(line -> !line.startsWith("\tat ") && !line.startsWith("Picked up "))
            .toList();

    assertThat(lines).hasSize(1);
    assertThat(lines.get(0)).containsMatch("IllegalStateException: .*another release.*recompile");
    assertThat(game.waitFor()).isEqualTo(1);
  }

  private static String location(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }
}
