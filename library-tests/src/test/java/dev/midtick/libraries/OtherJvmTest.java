package dev.midtick.libraries;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import dev.midtick.Replay;
import dev.midtick.libraries.artemis.ArtemisTest;
import dev.midtick.libraries.ashley.AshleyTest;
import dev.midtick.libraries.jbox2d.Jbox2dTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the games in JVMs of their own. */
public class OtherJvmTest {
  @TempDir Path directory;

  private static List<LibraryContract<?>> libraries() {
    return List.of(new AshleyTest(), new ArtemisTest(), new Jbox2dTest());
  }

  /** Identity hashes, and so the order of tables keyed by classes, differ between the two JVMs. */
  @Test
  void oneJvmVerifiesWhatAnotherRecorded() throws IOException {
    assertThat(inNewJvm("record", List.of())).isEqualTo("done done done ");

    assertThat(inNewJvm("verify", Jvm.OTHER_HASHES)).isEqualTo("done done done ");
  }

  private String inNewJvm(String job, List<String> options) throws IOException {
    return Jvm.run(OtherJvmTest.class, job, directory, options);
  }

  public static void main(String[] args) throws IOException {
    for (LibraryContract<?> library : libraries()) {
      Path file = Path.of(args[1], library.getClass().getSimpleName());
      switch (args[0]) {
        case "record" -> library.record(Mode.INTERPOLATE, file);
        case "verify" -> assertThat(library.verify(Replay.read(file))).isTrue();
        default -> play(library, Files.createDirectory(file));
      }
      System.out.print("done ");
    }
  }

  private static void play(LibraryContract<?> library, Path directory) throws IOException {
    library.trueStateIsThatOfAPlainRun(Mode.LOOK_AHEAD);
    library.heroIsDrawnBetweenTicks(Mode.INTERPOLATE, 9.25f);
    library.rewindGoesBackAndTheGameGoesOnAsBefore();
    library.replayVerifiesAndSeeks(Mode.LOOK_AHEAD, directory);
    library.doctorFindsNoWriteThatSurvivesAndLeavesTheGameAsItWas();
  }
}
