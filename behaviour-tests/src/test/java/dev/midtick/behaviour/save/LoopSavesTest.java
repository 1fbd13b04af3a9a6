package dev.midtick.behaviour.save;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.GameRandom;
import dev.midtick.Loaded;
import dev.midtick.Mode;
import dev.midtick.SaveFormat;
import dev.midtick.SaveInfo;
import dev.midtick.Simulation;
import dev.midtick.Tick;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import dev.midtick.annotation.Shared;
import dev.midtick.behaviour.Dump;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LoopSavesTest {
  private final SaveFormat<Pond> saves = SaveFormat.builder(new LoopSavesTest_PondOps()).build();
  private Simulation<Pond> extra = (pond, tick) -> {};
  private Path file;

  static final class Fish {
    @GameState static int born;
    @GameState static final List<Fish> TAGGED = new ArrayList<>();

    int id = ++born;
    @Interpolate float x;
    double bornAt;
  }

  @GameState
  static final class Pond {
    final GameRandom random = new GameRandom(5);
    final List<Fish> fish = new ArrayList<>();
    List<Fish> tagged = Fish.TAGGED;
    @Shared Object weather;

    void tick(Tick tick) {
      Fish young = new Fish();
      young.bornAt = tick.time() + tick.number();
      fish.add(young);
      if (random.nextInt(10) == 0) {
        Fish.TAGGED.add(young);
      }
      fish.forEach(each -> each.x += (float) random.nextGaussian() * tick.dt());
      fish.removeIf(each -> random.nextInt(20) == 0);
    }
  }

  @BeforeEach
  void startAfresh(@TempDir Path directory) {
    file = directory.resolve("slots/1.sav");
    Fish.born = 0;
    Fish.TAGGED.clear();
  }

  private GameLoop<Pond> loop(Mode mode) {
    Simulation<Pond> rules =
        (pond, tick) -> {
          pond.tick(tick);
          extra.tick(pond, tick);
        };
    return GameLoop.builder(new LoopSavesTest_PondOps(), new Pond(), rules)
        .mode(mode)
        .history(5)
        .build();
  }

  private static void play(GameLoop<Pond> loop, int ticks) {
    for (long end = loop.tickCount() + ticks; loop.tickCount() < end; ) {
      loop.update(0.007);
      loop.render(pond -> {});
    }
  }

  private static List<String> dump(GameLoop<Pond> loop) {
    return Dump.of(
        List.of(loop.state(), Fish.born, Fish.TAGGED, loop.tickCount(), loop.tickRate()));
  }

  @ParameterizedTest
  @EnumSource(names = "VARIABLE", mode = EnumSource.Mode.EXCLUDE)
  void aLoadedGameGoesOnAsOneThatNeverStopped(Mode mode) throws IOException {
    GameLoop<Pond> first = loop(mode);
    play(first, 30);
    first.setTickRate(45);
    play(first, 70);
    saves.save(first, file, "");
    play(first, 200);
    List<String> expected = dump(first);

    GameLoop<Pond> second = loop(mode);
    play(second, 13);
    second.load(saves.read(file));
    assertThat(second.rewindableTicks()).isEqualTo(0);
    play(second, 200);

    assertThat(dump(second)).isEqualTo(expected);
  }

  @Test
  void readingLeavesTheRunningGameAsItIs() throws IOException {
    GameLoop<Pond> loop = loop(Mode.FIXED);
    play(loop, 50);
    saves.save(loop, file, "");
    play(loop, 50);
    List<String> before = dump(loop);

    assertThat(saves.read(file).state().fish).isNotEmpty();

    assertThat(dump(loop)).isEqualTo(before);
  }

  @Test
  void aLoadThatFailsHalfWayLeavesItAsItIs() throws IOException {
    GameLoop<Pond> loop = loop(Mode.FIXED);
    play(loop, 50);
    saves.save(loop, file, "");
    play(loop, 50);
    List<String> before = dump(loop);
    SaveFormat<Pond> failing =
        SaveFormat.builder(new LoopSavesTest_PondOps())
            .afterLoad(Fish.class, fish -> Fish.TAGGED.get(-fish.id))
            .build();

    assertThat(assertThrows(IOException.class, () -> loop.load(failing.read(file))))
        .hasMessageThat()
        .containsMatch("1.sav: .*\\[\\d+]: afterLoad threw java.lang.IndexOutOfBounds");
    assertThat(dump(loop)).isEqualTo(before);
  }

  @Test
  void theHeaderHasTheVersionTheLabelAndTheTickCount() throws IOException {
    GameLoop<Pond> loop = loop(Mode.FIXED);
    play(loop, 12);
    SaveFormat.builder(new LoopSavesTest_PondOps()).version(3).build().save(loop, file, "Tür 😀\n");

    SaveInfo info = SaveInfo.read(file);

    assertThat(List.of(info.version(), info.label(), info.tickCount()))
        .containsExactly(3, "Tür 😀\n", 12L)
        .inOrder();
    assertThat(assertThrows(IOException.class, () -> saves.read(file)))
        .hasMessageThat()
        .contains(
            "saved by a newer version of the game: it has version 3, and this game reads up to 1");
  }

  @Test
  void aTimeScaleThatATickSetIsSaved() throws IOException {
    GameLoop<Pond> loop = loop(Mode.FIXED);
    extra = (pond, tick) -> loop.setTimeScale(0.25);
    loop.step();
    saves.save(loop, file, "");
    GameLoop<Pond> other = loop(Mode.FIXED);

    other.load(saves.read(file));

    assertThat(other.timeScale()).isEqualTo(0.25);
  }

  @Test
  void aStateWithoutAClockLoadsAtTickZero() throws IOException {
    GameLoop<Pond> loop = loop(Mode.FIXED);
    play(loop, 12);
    saves.write(loop.state(), file);
    play(loop, 3);

    loop.load(saves.read(file));

    assertThat(List.of(loop.tickCount(), Fish.born)).containsExactly(0L, 12).inOrder();
  }

  @Test
  void aLoadedStateServesOnce() throws IOException {
    GameLoop<Pond> loop = loop(Mode.FIXED);
    saves.save(loop, file, "");
    Loaded<Pond> loaded = saves.read(file);
    loop.load(loaded);

    assertThat(assertThrows(IllegalStateException.class, () -> loop.load(loaded)))
        .hasMessageThat()
        .contains("Read the file again");
  }

  @Test
  void aPictureOrHalfATickIsNeverSaved() {
    GameLoop<Pond> loop = loop(Mode.INTERPOLATE);
    assertThat(assertThrows(IllegalStateException.class, () -> loop.render(pond -> saveNow(loop))))
        .hasMessageThat()
        .contains("save() was called from draw code");

    extra = (pond, tick) -> saveNow(loop);
    assertThat(assertThrows(IllegalStateException.class, loop::step))
        .hasMessageThat()
        .contains("whenConfirmed");
  }

  @Test
  void aConfirmedTickCanSaveItsEnd() throws IOException {
    GameLoop<Pond> loop = loop(Mode.RENDER_TICK);
    extra =
        (pond, tick) -> {
          if (tick.number() == 9) {
            tick.whenConfirmed(() -> saveNow(loop));
          }
        };
    play(loop, 20);

    loop.load(saves.read(file));

    assertThat(List.of(loop.tickCount(), Fish.born)).containsExactly(10L, 10).inOrder();
  }

  private void saveNow(GameLoop<Pond> loop) {
    try {
      saves.save(loop, file, "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void eachAsyncSaveHasTheTickAtWhichItWasAskedFor() throws IOException {
    GameLoop<Pond> loop = loop(Mode.RENDER_TICK);
    List<List<String>> expected = new ArrayList<>();
    List<CompletableFuture<Void>> writes = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      play(loop, 2);
      expected.add(dump(loop));
      writes.add(saves.saveAsync(loop, file.resolveSibling("n" + i), ""));
      writes.add(saves.saveAsync(loop, file, "n" + i));
    }
    assertThat(SaveInfo.read(file).label()).isEqualTo("n29");
    writes.forEach(CompletableFuture::join);

    for (int i = 0; i < 30; i++) {
      loop.load(saves.read(file.resolveSibling("n" + i)));
      assertThat(dump(loop)).isEqualTo(expected.get(i));
    }
  }

  @Test
  @SuppressWarnings("UnnecessaryStringBuilder") // It is an object that has no name.
  void aSaveThatIsRefusedLeavesTheOldFile() throws IOException {
    GameLoop<Pond> loop = loop(Mode.FIXED);
    saves.save(loop, file, "old");
    loop.state().weather = new StringBuilder();

    assertThat(assertThrows(CompletionException.class, saves.saveAsync(loop, file, "new")::join))
        .hasMessageThat()
        .contains("Pond.weather");

    assertThat(SaveInfo.read(file).label()).isEqualTo("old");
    try (Stream<Path> files = Files.list(file.getParent())) {
      assertThat(files).containsExactly(file);
    }
  }
}
