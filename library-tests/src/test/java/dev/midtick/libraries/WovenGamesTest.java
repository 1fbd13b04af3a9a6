package dev.midtick.libraries;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.libraries.artemis.ArtemisTest;
import dev.midtick.libraries.ashley.AshleyTest;
import dev.midtick.libraries.dyn4j.Dyn4jTest;
import dev.midtick.libraries.gdxai.GdxAiTest;
import dev.midtick.libraries.jbox2d.Jbox2dTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The games when woven, which their listeners need for save files. Each job has its own JVM. */
public class WovenGamesTest {
  private static final String SOURCES = "src/test/java/dev/midtick/libraries/";
  private static final String ALL_DONE = "done done done done done ";

  @TempDir static Path directory;

  @BeforeAll
  static void save() throws IOException {
    List<String> arguments =
        List.of(
            "-Amidtick.weave",
            SOURCES + "Events.java",
            SOURCES + "ashley/AshleyGame.java",
            SOURCES + "artemis/ArtemisGame.java",
            SOURCES + "jbox2d/Jbox2dGame.java",
            SOURCES + "dyn4j/Dyn4jGame.java",
            SOURCES + "gdxai/GdxAiGame.java");
    assertThat(Javac.compile(directory, arguments)).isEmpty();
    assertThat(Jvm.run(WovenGamesTest.class, "save", directory, List.of())).isEqualTo(ALL_DONE);
  }

  private static String load(String job) throws IOException {
    return Jvm.run(WovenGamesTest.class, job, directory, Jvm.OTHER_HASHES);
  }

  @Test
  void theyKeepTheContract() throws IOException {
    Path listener = directory.resolve("dev/midtick/libraries/jbox2d/Jbox2dGame$1.class");

    assertThat(new String(Files.readAllBytes(listener), UTF_8)).contains("OpenFields");
    assertThat(Jvm.run(OtherJvmTest.class, "play", directory, List.of()))
        .isEqualTo("done done done ");
  }

  @Test
  void jvmThatHasUsedNothingYetGoesOnAsTheGameThatNeverStopped() throws IOException {
    assertThat(load("first")).isEqualTo(ALL_DONE);
  }

  @Test
  void jvmThatHasPlayedOnDoesToo() throws IOException {
    assertThat(load("later")).isEqualTo(ALL_DONE);
  }

  @Test
  void clipsPlayInAnotherJvmAsTheGamesDid() throws IOException {
    assertThat(load("watch")).isEqualTo(ALL_DONE);
  }

  @Test
  void aGuestWhoJoinsInMidGameStaysInSyncThroughRollbacks() throws IOException {
    assertThat(Jvm.run(MatchPeer.class, "play", directory, List.of())).isEqualTo(ALL_DONE);
  }

  @Test
  void unwovenListenerIsRefusedWithTheFix() {
    Path file = directory.resolve("unwoven");

    assertThat(
            assertThrows(
                IllegalStateException.class,
                () -> ((LibraryContract<?>) new AshleyTest()).save(file)))
        .hasMessageThat()
        .containsMatch("AshleyGame.died.listeners.* -Amidtick.weave");
  }

  static List<LibraryContract<?>> libraries() {
    return List.of(
        new AshleyTest(), new ArtemisTest(), new Jbox2dTest(), new Dyn4jTest(), new GdxAiTest());
  }

  public static void main(String[] args) throws IOException {
    for (LibraryContract<?> library : libraries()) {
      Path file = Path.of(args[1], library.getClass().getSimpleName() + ".save");
      Path expected = Path.of(file + ".txt");
      Path clip = Path.of(file + ".replay");
      Path clipped = Path.of(clip + ".txt");
      if (args[0].equals("save")) {
        library.save(file);
        Files.writeString(expected, library.neverStopped());
        Files.writeString(clipped, library.clip(clip));
      } else if (args[0].equals("watch")) {
        assertThat(library.watch(clip)).isEqualTo(Files.readString(clipped));
      } else {
        assertThat(library.playOn(file, args[0].equals("later")))
            .isEqualTo(Files.readString(expected));
      }
      System.out.print("done ");
    }
  }
}
