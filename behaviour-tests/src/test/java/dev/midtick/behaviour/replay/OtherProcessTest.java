package dev.midtick.behaviour.replay;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class OtherProcessTest {
  private static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

  private Path file;

  @BeforeEach
  void chooseFile(@TempDir Path dir) {
    file = dir.resolve("game.replay");
  }

  @Test
  void anotherJvmVerifiesARecording() throws IOException {
    new Sample().record(Sample.WITH_START_STATE, file);

    assertThat(output(java(THIS_JDK, "verify"))).isEqualTo("OptionalLong.empty");
  }

  @Test
  void jdk25VerifiesTheSampleAndRecordsWhatThisJdkVerifies() throws IOException {
    Path jdk25 = jdk25();

    assertThat(output(java(jdk25, "record"))).isEmpty();
    assertThat(new Sample().verify(Replay.read(file))).isEmpty();

    for (int version = 1; version <= Sample.WITH_START_STATE; version++) {
      Files.write(file, Sample.bytes(version));
      assertThat(output(java(jdk25, "verify"))).isEqualTo("OptionalLong.empty");
    }
  }

  @Test
  void aProcessKilledWhileStuckInATickLeavesThatTickInTheFile() throws Exception {
    Process child = java(THIS_JDK, "hang").start();
    try {
      assertThat(child.inputReader(UTF_8).readLine()).isEqualTo("stuck");
      assertThat(Replay.read(file).tickCount()).isGreaterThan(40);
      while (Replay.read(file).tickCount() < 101) {
        assertThat(child.waitFor(20, TimeUnit.MILLISECONDS)).isFalse();
      }
    } finally {
      child.destroyForcibly().waitFor();
    }

    Replay replay = Replay.read(file);
    Session judge = new Session();
    assertThat(replay.toString()).isEqualTo("incomplete replay of 101 ticks");
    assertThat(judge.loop.verify(replay)).isEmpty();
  }

  @Test
  void aFullDiskIsReportedAndSpoilsNeitherTheGameNorTheFile() throws IOException {
    Session undisturbed = new Session();
    undisturbed.mash(1, 2000);
    ProcessBuilder child = java(THIS_JDK, "fill");
    // Past this size a write is cut short and then fails, just as on a full disk.
    child.command().addAll(0, List.of("/bin/sh", "-c", "ulimit -f 8; exec \"$@\"", "sh"));

    String output = output(child);

    assertThat(output).contains("state " + undisturbed.checksum());
    assertThat(output).contains("failed true");
    assertThat(output).contains("close: The recording to " + file + " stopped early");
    Replay replay = Replay.read(file);
    assertThat(replay.isIncomplete()).isTrue();
    assertThat(replay.tickCount()).isGreaterThan(100);
    assertThat(new Session().loop.verify(replay)).isEmpty();
  }

  /** Returns {@code JAVA_25_HOME}, or else a JDK 25 that is installed beside this JDK or is it. */
  static Path jdk25() throws IOException {
    String home = System.getenv("JAVA_25_HOME");
    if (home != null) {
      return Path.of(home);
    }
    try (Stream<Path> neighbours = Files.list(THIS_JDK.getParent())) {
      for (Path jdk : neighbours.sorted().toList()) {
        Path release = jdk.resolve("release");
        if (Files.isRegularFile(release)
            && Files.readString(release).contains("JAVA_VERSION=\"25")) {
          return jdk;
        }
      }
    }
    throw new AssertionError("This test needs a JDK 25 too. Set JAVA_25_HOME to one.");
  }

  private ProcessBuilder java(Path jdk, String job) {
    return new ProcessBuilder(
            jdk.resolve("bin").resolve("java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-cp",
            System.getProperty("java.class.path"),
            Child.class.getName(),
            job,
            file.toString())
        .redirectErrorStream(true);
  }

  private static String output(ProcessBuilder child) throws IOException {
    return new String(child.start().getInputStream().readAllBytes(), UTF_8).strip();
  }
}
