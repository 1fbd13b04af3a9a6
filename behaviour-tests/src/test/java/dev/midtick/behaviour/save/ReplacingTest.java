package dev.midtick.behaviour.save;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.midtick.GameLoop;
import dev.midtick.SaveFormat;
import dev.midtick.SaveInfo;
import dev.midtick.annotation.GameState;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever happens while a file is written, the old one or the new one is there. */
class ReplacingTest {
  private static final SaveFormat<Ledger> SAVES =
      SaveFormat.builder(new ReplacingTest_LedgerOps()).build();

  @TempDir Path directory;

  /** Each entry has the number of the tick, so a mix of two saves would show. */
  @GameState
  static final class Ledger {
    double[] entries = new double[100_000];
  }

  private static GameLoop<Ledger> loop() {
    return GameLoop.builder(
            new ReplacingTest_LedgerOps(),
            new Ledger(),
            (ledger, tick) -> Arrays.fill(ledger.entries, (double) tick.number() + 1))
        .build();
  }

  /** Saves once and says so. Then it saves for ever, or once more without waiting. */
  public static void main(String[] arguments) throws IOException {
    GameLoop<Ledger> loop = loop();
    Path file = Path.of(arguments[0]);
    SAVES.save(loop, file, "");
    System.out.println("saved");
    while (arguments[1].equals("ever")) {
      loop.step();
      SAVES.save(loop, file, "");
    }
    var unused = SAVES.saveAsync(loop, file, "last");
  }

  private static void assertWhole(Path file) throws IOException {
    assertThat(Arrays.stream(SAVES.read(file).state().entries).distinct().boxed())
        .containsExactly((double) SaveInfo.read(file).tickCount());
  }

  private static List<Path> filesIn(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.toList();
    }
  }

  @Test
  void aGameThatAnInterruptEndsCanStillSave() throws IOException {
    Path file = directory.resolve("quit.sav");
    boolean isStillInterrupted;
    Thread.currentThread().interrupt();
    try {
      SAVES.save(loop(), file, "");
    } finally {
      isStillInterrupted = Thread.interrupted();
    }

    assertThat(isStillInterrupted).isTrue();
    assertWhole(file);
  }

  @Test
  void aFileInAZipIsReplaced() throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(directory.resolve("slots.zip"), Map.of("create", "true"))) {
      SAVES.save(loop(), zip.getPath("1.sav"), "old");
      SAVES.save(loop(), zip.getPath("1.sav"), "new");

      assertThat(SaveInfo.read(zip.getPath("1.sav")).label()).isEqualTo("new");
    }
  }

  @Test
  void aFailureThatNothingWaitsForIsLogged() throws IOException {
    List<String> warnings = new CopyOnWriteArrayList<>();
    Logger logger = Logger.getLogger("dev.midtick");
    logger.setFilter(
        line -> {
          warnings.add(line.getMessage());
          return false;
        });
    try {
      var unused = SAVES.saveAsync(loop(), directory, "");
      SAVES.save(loop(), directory.resolve("later.sav"), "");
    } finally {
      logger.setFilter(null);
    }

    assertThat(warnings).hasSize(1);
    assertThat(warnings.get(0)).contains("it is a directory");
  }

  @Test
  void aKilledProcessLeavesAWholeFile() throws Exception {
    Path file = directory.resolve("game.sav");
    Random moments = new Random(1);
    for (int kills = Integer.getInteger("kills", 5); kills > 0; kills--) {
      int files = Math.max(1, filesIn(directory).size());
      Process game = OtherJvm.start(ReplacingTest.class, file.toString(), "ever");
      try {
        assertThat(game.inputReader().readLine()).isEqualTo("saved");
        Thread.sleep(moments.nextInt(100));
        // Every other kill waits for a sign that a write is under way.
        for (int looks = kills % 2 * 10_000; looks > 0 && filesIn(directory).size() <= files; ) {
          looks--;
        }
      } finally {
        game.destroyForcibly().waitFor();
      }

      assertWhole(file);
    }
    System.out.println("Kills that cut a write short: " + (filesIn(directory).size() - 1));
  }

  @Test
  void aGameThatEndsFinishesItsSave() throws Exception {
    Path file = directory.resolve("game.sav");

    assertThat(OtherJvm.start(ReplacingTest.class, file.toString(), "once").waitFor()).isEqualTo(0);

    assertThat(SaveInfo.read(file).label()).isEqualTo("last");
  }

  @Test
  void aFullDiskLeavesTheOldFileAndNothingElse() throws IOException {
    try (FileSystem disk =
        Jimfs.newFileSystem(Configuration.unix().toBuilder().setMaxSize(1_200_000).build())) {
      Path file = disk.getPath("/saves/game.sav");
      GameLoop<Ledger> loop = loop();
      SAVES.save(loop, file, "old");
      loop.step();

      assertThat(assertThrows(IOException.class, () -> SAVES.save(loop, file, "new")))
          .hasMessageThat()
          .isEqualTo(
              "Midtick cannot save to /saves/game.sav, which is as it was: out of disk space");

      assertWhole(file);
      assertThat(SaveInfo.read(file).label()).isEqualTo("old");
      assertThat(filesIn(file.getParent())).containsExactly(file);
    }
  }

  @Test
  void whatAnOldCrashLeftIsRemoved() throws IOException {
    Path file = directory.resolve("game.sav");
    String prefix = ".midtick-" + Integer.toHexString("game.sav".hashCode());
    Path recent = Files.createFile(directory.resolve(prefix + "-a.part"));
    Files.setLastModifiedTime(
        Files.createFile(directory.resolve(prefix + "-b.part")), FileTime.fromMillis(0));

    SAVES.write(new Ledger(), file);

    assertThat(filesIn(directory)).containsExactly(file, recent);
  }

  @Test
  void aLinkStaysALink() throws IOException {
    Path real = directory.resolve("cloud/game.sav");
    SAVES.save(loop(), real, "old");
    Path link = Files.createSymbolicLink(directory.resolve("game.sav"), real);

    SAVES.save(loop(), link, "new");

    assertThat(Files.isSymbolicLink(link)).isTrue();
    assertThat(SaveInfo.read(real).label()).isEqualTo("new");
  }

  @Test
  void aPrivateFileStaysPrivate() throws IOException {
    try (FileSystem disk =
        Jimfs.newFileSystem(Configuration.unix().toBuilder().setAttributeViews("posix").build())) {
      Path file = disk.getPath("/game.sav");
      SAVES.save(loop(), file, "old");
      Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));

      SAVES.save(loop(), file, "new");

      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
          .isEqualTo("rw-------");
    }
  }

  @Test
  void aDirectoryIsNotReplaced() {
    assertThat(assertThrows(IOException.class, () -> SAVES.write(new Ledger(), directory)))
        .hasMessageThat()
        .contains("it is a directory");
  }
}
