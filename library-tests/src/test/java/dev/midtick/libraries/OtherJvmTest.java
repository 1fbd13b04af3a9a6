package dev.midtick.libraries;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.Mode;
import dev.midtick.Replay;
import dev.midtick.libraries.artemis.ArtemisTest;
import dev.midtick.libraries.ashley.AshleyTest;
import dev.midtick.libraries.jbox2d.Jbox2dTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Identity hashes, and so the order of tables keyed by classes, differ between the two JVMs. */
public class OtherJvmTest {
  private static List<LibraryContract<?>> libraries() {
    return List.of(new AshleyTest(), new ArtemisTest(), new Jbox2dTest());
  }

  @Test
  void oneJvmVerifiesWhatAnotherRecorded(@TempDir Path directory) throws IOException {
    assertThat(inNewJvm("record", directory)).isEmpty();

    assertThat(inNewJvm("verify", directory, "-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=3"))
        .isEqualTo("true ".repeat(libraries().size()));
  }

  private static String inNewJvm(String job, Path directory, String... options) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(options));
    command.addAll(
        List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(OtherJvmTest.class.getName(), job, directory.toString()));
    Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
    return new String(child.getInputStream().readAllBytes(), UTF_8);
  }

  public static void main(String[] args) throws IOException {
    for (LibraryContract<?> library : libraries()) {
      Path file = Path.of(args[1], library.getClass().getSimpleName());
      if (args[0].equals("record")) {
        library.record(Mode.INTERPOLATE, file);
      } else {
        System.out.print(library.verify(Replay.read(file)) + " ");
      }
    }
  }
}
