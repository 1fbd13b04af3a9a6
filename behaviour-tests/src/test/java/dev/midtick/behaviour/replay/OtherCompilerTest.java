package dev.midtick.behaviour.replay;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The fast checksum, which recordings store, must not depend on how a game was built or is run. */
@Timeout(300)
class OtherCompilerTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  /** From release 18 on, javac leaves out the enclosing instance of a class that never uses it. */
  private static final String GAME =
      """
      import dev.midtick.SnapshotBuffer;
      import dev.midtick.annotation.GameState;

      @GameState
      public class Cave {
        class Bat {
          int age = 3;
        }

        Bat own = new Bat();
        Bat guest;

        public static void main(String[] args) {
          Cave cave = new Cave();
          cave.guest = new Cave().own;
          SnapshotBuffer<Cave> buffer = new CaveOps().newSnapshotBuffer(1);
          buffer.capture(0, cave);
          System.out.println(buffer.checksum(0));
          System.out.println(new CaveOps().checksum(cave));
        }
      }
      """;

  @Test
  void anInnerClassHashesAlikeAtRelease17And21(@TempDir Path dir) throws Exception {
    List<String> at17 = checksums(dir, "17");
    List<String> at21 = checksums(dir, "21");

    assertThat(at21.get(0)).isEqualTo(at17.get(0));
    assertWithMessage("the full checksum shows that the classes differ")
        .that(at21.get(1))
        .isNotEqualTo(at17.get(1));
  }

  @Test
  void jdk25WithOtherIdentityHashesGivesThePinnedChecksums() throws Exception {
    String fixtures = "dev.midtick.behaviour.released.FastChecksumTest";

    List<String> lines =
        run(
            "java",
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:hashCode=3",
            "-Djava.awt.headless=true",
            "-cp",
            CLASS_PATH,
            fixtures);

    try (InputStream pins =
        getClass().getResourceAsStream("/dev/midtick/behaviour/released/fast-pins.txt")) {
      assertThat(lines)
          .containsExactlyElementsIn(new String(pins.readAllBytes(), UTF_8).lines().toList());
    }
  }

  private static List<String> checksums(Path dir, String release)
      throws IOException, InterruptedException {
    Path source = Files.writeString(dir.resolve("Cave.java"), GAME);
    String out = dir.resolve(release).toString();
    run(
        "javac",
        "-J-XX:TieredStopAtLevel=1",
        "--release",
        release,
        "-proc:full",
        "-cp",
        CLASS_PATH,
        "-d",
        out,
        source.toString());
    return run("java", "-cp", out + File.pathSeparator + CLASS_PATH, "Cave");
  }

  private static List<String> run(String tool, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, OtherProcessTest.jdk25().resolve("bin").resolve(tool).toString());
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(tool + "'s exit code").that(process.waitFor()).isEqualTo(0);
    return output.lines().toList();
  }
}
