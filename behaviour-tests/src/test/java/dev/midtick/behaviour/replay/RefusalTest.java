package dev.midtick.behaviour.replay;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.annotation.GameState;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A replay that is refused for its start state says what most likely differs. */
final class RefusalTest {
  static final class Ids {
    static final int FIRST = 1;
    static boolean verbose;
    static int nextId = FIRST;
  }

  @GameState
  static final class Hive {
    @GameState static int hives;

    final int number = hives++;
    final int queen = Ids.nextId++;
    int age;
  }

  private static GameLoop<Hive> newLoop() {
    return GameLoop.builder(new RefusalTest_HiveOps(), new Hive(), (hive, tick) -> hive.age++)
        .build();
  }

  @Test
  void countersAreNamedAndResettingThemHelps(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("hive.replay");
    GameLoop<Hive> recorded = newLoop();
    Recording recording = recorded.record(file, "");
    recorded.step();
    recording.close();
    Replay replay = Replay.read(file);

    String fresh =
        assertThrows(IllegalStateException.class, () -> newLoop().verify(replay)).getMessage();
    String used =
        assertThrows(IllegalStateException.class, () -> recorded.play(replay)).getMessage();

    assertThat(fresh).contains("earlier games: RefusalTest.Ids.nextId, RefusalTest.Ids.verbose.");
    assertThat(fresh).contains("reset those too: RefusalTest.Hive.hives.");
    assertThat(fresh).doesNotContain("is at tick");
    assertThat(used).contains("is at tick 1, and the recording began at tick 0");
    Ids.nextId = Ids.FIRST;
    Hive.hives = 0;
    assertThat(newLoop().verify(replay)).isEmpty();
  }
}
