package dev.midtick.sample.game;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GamePackageTest {
  @Test
  void namesNoRendererAndNoOtherPartOfTheSample() throws IOException {
    assertNoCodeMatches("java\\.awt|javax\\.|javafx|lanterna|dev\\.midtick\\.sample\\.(?!game)");
  }

  @Test
  void hasNoCopyOrLerpCode() throws IOException {
    assertNoCodeMatches("(?i)copy|clone|lerp|blend|snapshot|alpha|prev|WorldOps|isPredicted");
  }

  @Test
  void settingsSurviveBeingAString() {
    for (Settings settings :
        List.of(new Settings(7, false), new Settings(Long.MIN_VALUE, true, 1))) {
      assertThat(Settings.parse(settings.toString())).isEqualTo(settings);
    }
  }

  @Test
  void anotherGamesSettingsAreRefused() {
    for (String text :
        List.of(
            "", "level=3", "seed=", "seed=1 hard", "seed=1 rules=3", "seed=99999999999999999999")) {
      assertThrows(IllegalArgumentException.class, () -> Settings.parse(text));
    }
  }

  private static void assertNoCodeMatches(String regex) throws IOException {
    Path folder = Path.of("src/main/java/dev/midtick/sample/game");
    try (Stream<Path> listing = Files.list(folder)) {
      List<Path> sources = listing.toList();
      assertThat(sources).contains(folder.resolve("World.java"));
      for (Path source : sources) {
        String code = Files.readString(source).replaceAll("(?s)/\\*.*?\\*/|//[^\n]*", "");
        assertWithMessage("%s", source).that(code).doesNotContainMatch(regex);
      }
    }
  }
}
