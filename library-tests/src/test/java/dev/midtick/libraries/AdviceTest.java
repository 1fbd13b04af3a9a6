package dev.midtick.libraries;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviceTest {
  @ParameterizedTest
  @CsvSource({
    "com.badlogic.ashley.core.Engine, com.badlogic.ashley",
    "com.artemis.World, com.artemis",
    "org.jbox2d.dynamics.World, org.jbox2d"
  })
  void includingOneClassOfALibraryGetsOneErrorThatNamesItsPackage(
      String type, String library, @TempDir Path directory) throws IOException {
    String game =
        "package p; @dev.midtick.annotation.GameState(include = %1$s.class) class Play { %1$s all; }";
    Path source = Files.writeString(directory.resolve("Play.java"), game.formatted(type));

    String printed = Javac.compile(directory, List.of(source.toString()));

    assertThat(printed).contains("@GameState(includePackages = \"" + library + "\")");
    assertThat(printed).containsMatch("(?m)^1 error$");
  }
}
