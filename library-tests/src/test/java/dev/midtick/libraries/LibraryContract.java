package dev.midtick.libraries;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.params.provider.EnumSource.Mode.EXCLUDE;

import dev.midtick.Doctor;
import dev.midtick.Finding;
import dev.midtick.GameLoop;
import dev.midtick.Loaded;
import dev.midtick.Mode;
import dev.midtick.Playback;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.SaveFormat;
import dev.midtick.StateOps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What must hold for a game on any library. */
public abstract class LibraryContract<T extends Game> {
  private static final int TICK_RATE = 20;
  private static final float DT = 1f / TICK_RATE;
  private static final double FRAME = 1.0 / 23;
  private static final int TICKS = 2000;
  private static final int SAVED_TICK = 237;
  private static final int CLIPPED_TICKS = 100;
  private static final int TICKS_AFTER_LOAD = 1000;

  private final Supplier<StateOps<T>> ops;
  private final Supplier<T> games;

  protected LibraryContract(Supplier<StateOps<T>> ops, Supplier<T> games) {
    this.ops = ops;
    this.games = games;
  }

  GameLoop.Builder<T> builder(Mode mode) {
    return GameLoop.builder(ops.get(), games.get(), (game, tick) -> game.update(tick.dt()))
        .tickRate(TICK_RATE)
        .mode(mode);
  }

  T plainRun(int ticks) {
    T game = games.get();
    for (int i = 0; i < ticks; i++) {
      game.update(DT);
    }
    return game;
  }

  private void playUntil(int ticks, GameLoop<T> loop) {
    while (loop.tickCount() < ticks) {
      loop.update(FRAME);
      loop.render(Game::draw);
    }
  }

  private float drawn(GameLoop<T> loop) {
    float[] x = new float[1];
    loop.render(game -> x[0] = game.draw());
    return x[0];
  }

  @ParameterizedTest
  @EnumSource(names = "VARIABLE", mode = EXCLUDE)
  void trueStateIsThatOfAPlainRun(Mode mode) {
    String expected = plainRun(TICKS).describe();
    GameLoop<T> loop = builder(mode).build();

    playUntil(TICKS, loop);

    assertThat(loop.state().describe()).isEqualTo(expected);
    assertThat(loop.state().fewestEvents()).isGreaterThan(20);
  }

  @Test
  void variableModeIsAPlainRunOfTheFrameTimes() {
    String expected = plainRun(TICKS).describe();
    GameLoop<T> loop = builder(Mode.VARIABLE).build();

    for (int i = 0; i < TICKS; i++) {
      loop.update(1.0 / TICK_RATE);
      loop.render(Game::draw);
    }

    assertThat(loop.state().describe()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "FIXED, 10",
    "INTERPOLATE, 9.25",
    "RENDER_TICK, 10.25",
    "ACCUMULATED_RENDER_TICK, 10.25",
    "LOOK_AHEAD, 10.25"
  })
  void heroIsDrawnBetweenTicks(Mode mode, float ticks) {
    GameLoop<T> loop = builder(mode).build();
    for (int i = 0; i < 41; i++) {
      loop.update(0.25 / TICK_RATE);
      loop.render(Game::draw);
    }

    assertThat(drawn(loop)).isWithin(1e-4f).of(ticks * DT * Game.SPEED);
    assertThat(loop.state().draw()).isWithin(1e-4f).of(10 * DT * Game.SPEED);
  }

  @Test
  void rewindGoesBackAndTheGameGoesOnAsBefore() {
    String early = plainRun(150).describe();
    String late = plainRun(400).describe();
    GameLoop<T> loop = builder(Mode.RENDER_TICK).history(150).build();
    playUntil(300, loop);

    loop.rewind(150);
    assertThat(loop.state().describe()).isEqualTo(early);

    playUntil(400, loop);
    assertThat(loop.state().describe()).isEqualTo(late);
  }

  @ParameterizedTest
  @EnumSource(names = {"INTERPOLATE", "LOOK_AHEAD"})
  void replayVerifiesAndSeeks(Mode mode, @TempDir Path directory) throws IOException {
    String middle = plainRun(130).describe();
    Replay replay = record(mode, directory.resolve("game.replay"));

    assertThat(verify(replay)).isTrue();

    GameLoop<T> loop = builder(Mode.INTERPOLATE).build();
    Playback playback = loop.play(replay);
    playUntil(290, loop);
    playback.seek(130);
    assertThat(loop.state().describe()).isEqualTo(middle);
  }

  /** These are true: solvers correct by the step, and queries write to scratch objects. */
  private static boolean isOfTheLibrarysNature(Finding finding) {
    return finding.toString().matches("(?s)\\[(IgnoresDt|NotBlended|DrawWrites)].*");
  }

  @Test
  void doctorFindsNoWriteThatSurvivesAndLeavesTheGameAsItWas() {
    String expected = plainRun(120).describe();
    GameLoop<T> loop = builder(Mode.RENDER_TICK).build();
    playUntil(60, loop);

    List<Finding> findings = Doctor.examine(loop, 6, Game::draw);

    assertThat(findings.stream().filter(finding -> !isOfTheLibrarysNature(finding))).isEmpty();
    playUntil(120, loop);
    assertThat(loop.state().describe()).isEqualTo(expected);
  }

  @Test
  void checksumSeesATick() {
    T game = plainRun(10);
    long before = ops.get().checksum(game);

    game.update(DT);

    assertThat(ops.get().checksum(game)).isNotEqualTo(before);
  }

  /** Returns the format of the game's save files. */
  protected SaveFormat.Builder<T> format() {
    return SaveFormat.builder(ops.get());
  }

  /** Saves in mid-game, with what drawing and prediction leave behind. */
  void save(Path file) throws IOException {
    GameLoop<T> loop = builder(Mode.LOOK_AHEAD).build();
    playUntil(SAVED_TICK, loop);
    format().build().save(loop, file, "");
  }

  String neverStopped() {
    return plainRun(SAVED_TICK + TICKS_AFTER_LOAD).describe();
  }

  /** Loads into a game that is under way, or else reads before there is any game. */
  String playOn(Path file, boolean isUnderWay) throws IOException {
    SaveFormat<T> saves = format().build();
    Loaded<T> loaded = isUnderWay ? null : saves.read(file);
    GameLoop<T> loop = builder(Mode.RENDER_TICK).build();
    if (isUnderWay) {
      playUntil(2 * SAVED_TICK, loop);
      loaded = saves.read(file);
    }
    loop.load(loaded);
    assertThat(loaded.changes()).isEmpty();
    playUntil(SAVED_TICK + TICKS_AFTER_LOAD, loop);
    return loop.state().describe();
  }

  /** Writes a clip of the last ticks, and returns what a plain run has at its start and its end. */
  String clip(Path file) throws IOException {
    String start = plainRun(SAVED_TICK - CLIPPED_TICKS).describe();
    String end = plainRun(SAVED_TICK).describe();
    GameLoop<T> loop = builder(Mode.LOOK_AHEAD).history(CLIPPED_TICKS).build();
    playUntil(SAVED_TICK, loop);
    loop.clip(CLIPPED_TICKS, file, format().build());
    assertThat(loop.state().describe()).isEqualTo(end);
    return start + end;
  }

  /** Returns the game at the start and at the end of a clip. */
  String watch(Path file) throws IOException {
    GameLoop<T> loop = builder(Mode.INTERPOLATE).build();
    Playback playback = loop.play(Replay.read(file), format().build());
    String start = loop.state().describe();
    // Describing may fill a library's lazy lists, which are state, so the clip starts again.
    playback.close();
    playback = loop.play(Replay.read(file), format().build());
    playUntil(SAVED_TICK, loop);
    assertThat(playback.hasDiverged()).isFalse();
    return start + loop.state().describe();
  }

  Replay record(Mode mode, Path file) throws IOException {
    GameLoop<T> loop = builder(mode).build();
    Recording recording = loop.record(file, "");
    playUntil(300, loop);
    recording.close();
    return Replay.read(file);
  }

  boolean verify(Replay replay) {
    return builder(Mode.FIXED).build().verify(replay).isEmpty();
  }
}
