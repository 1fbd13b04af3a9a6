package dev.midtick.libraries.ashley;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentType;
import com.badlogic.ashley.core.Family;
import dev.midtick.GameLoop;
import dev.midtick.Loaded;
import dev.midtick.SaveFormat;
import dev.midtick.libraries.Jvm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ashley numbers components and families in the order in which each JVM first uses them. */
public class NumberingTest {
  private static final int SAVED_TICK = 60;
  private static final int LAST_TICK = SAVED_TICK + 1000;

  @TempDir static Path directory;
  private static String neverStopped;

  @BeforeAll
  static void save() throws IOException {
    neverStopped = Jvm.run(NumberingTest.class, "save", directory, List.of());
    assertThat(neverStopped).containsMatch("; dry [1-9]\\d* hail [1-9]\\d*$");
  }

  private static String load(String job) throws IOException {
    return Jvm.run(NumberingTest.class, job, directory, Jvm.OTHER_HASHES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"after 0", "after 6", "after 300", "without a load"})
  void jvmWhoseNumbersAgreeOrAreFreeGoesOnAsTheGameThatNeverStopped(String job) throws IOException {
    assertThat(load(job)).isEqualTo(neverStopped);
  }

  @Test
  void jvmThatUsedTheComponentsInAnotherOrderRefusesAndPlaysOn() throws IOException {
    String printed = load("rain first");

    assertThat(printed)
        .contains(
            "com.badlogic.ashley.core.ComponentType numbers things in the order of their first use."
                + " It gave 1 to the class dev.midtick.libraries.ashley.Weather$Rain when the file"
                + " was written, and gives 0 now. Use all that the library registers, such as"
                + " component types and families, in one fixed order when the game starts");
    assertThat(printed).endsWith(neverStopped);
  }

  @Test
  void jvmThatGaveANumberToAnotherComponentRefuses() throws IOException {
    assertThat(load("hail first"))
        .containsMatch("It gave 0 to the class \\S+Snow .* and gives it to the class \\S+Hail now");
  }

  @Test
  void jvmThatGaveANumberToAnotherFamilyRefuses() throws IOException {
    assertThat(load("other family"))
        .containsMatch(
            "core.Family numbers .* It gave 1 to the name .*all:01.* to the name .*one:1");
  }

  private static GameLoop<Weather> loop(Weather state) {
    return GameLoop.builder(new WeatherOps(), state, (game, tick) -> game.tick(tick.dt())).build();
  }

  private static void play(GameLoop<Weather> loop, long until) {
    while (loop.tickCount() < until) {
      loop.step();
    }
  }

  private static void use(Class<? extends Component> component) {
    assertThat(ComponentType.getIndexFor(component)).isEqualTo(0);
  }

  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[1], "weather.save");
    SaveFormat<Weather> saves = SaveFormat.builder(new WeatherOps()).build();
    GameLoop<Weather> loop = loop(new Weather());
    switch (args[0]) {
      case "save" -> {
        play(loop, SAVED_TICK);
        saves.save(loop, file, "");
      }
      case "without a load" -> {
        GameLoop<Weather> fresh = loop(saves.read(file).state());
        play(fresh, LAST_TICK - SAVED_TICK);
        System.out.print(fresh.state().describe());
        return;
      }
      case "rain first" -> use(Weather.Rain.class);
      case "hail first" -> use(Weather.Hail.class);
      case "other family" ->
          assertThat(Family.one(Weather.Snow.class).get().getIndex()).isEqualTo(1);
      default -> play(loop, Integer.parseInt(args[0].substring("after ".length())));
    }
    try {
      if (!args[0].equals("save")) {
        Loaded<Weather> loaded = saves.read(file);
        loop.load(loaded);
        assertThat(loaded.changes()).isEmpty();
      }
    } catch (IOException refused) {
      System.out.print(refused.getMessage());
    }
    play(loop, LAST_TICK);
    System.out.print(loop.state().describe());
  }
}
