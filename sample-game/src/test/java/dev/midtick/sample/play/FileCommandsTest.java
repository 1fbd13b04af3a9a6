package dev.midtick.sample.play;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Body;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.game.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileCommandsTest {
  private final Game game = newGame(Settings.LATEST_RULES);
  private Path folder;
  private Path slot;
  private Stage stage;

  @BeforeEach
  void putOnStage(@TempDir Path temporary) {
    folder = temporary;
    slot = folder.resolve("sample-game.sav");
    stage = new Stage(game, null, folder);
  }

  private static Game newGame(int rules) {
    return new Game(new Settings(3, false, rules), Mode.FIXED, 10);
  }

  /** Returns what a player can see of a game. */
  private static String picture(Game game) {
    World world = game.loop().state();
    List<Body> bodies = new ArrayList<>(world.enemies());
    bodies.add(world.player());
    world.bullets().forEachFlying(bodies::add);
    return bodies.stream().map(body -> body.x() + "," + body.y()).toList()
        + " score "
        + world.score().points()
        + " tick "
        + game.loop().tickCount();
  }

  private String line(Command command) {
    stage.run(command);
    stage.files().awaitSave();
    return stage
        .files()
        .notice()
        .text()
        .replace(folder + folder.getFileSystem().getSeparator(), "");
  }

  /** Plays on for ten seconds, with the gun firing and a double tap. */
  private static String future(Game game) {
    game.input().releaseAll();
    game.input().dropPending();
    game.input().press(Action.AUTO_FIRE);
    for (int tick = 0; tick < 100; tick++) {
      game.input().set(Action.UP, tick == 3 || tick == 5);
      game.loop().step();
    }
    return picture(game);
  }

  @Test
  void aLoadedGameGoesOnAsTheSavedOneDid() {
    game.playScript(12);
    stage.run(Command.SAVE);
    String future = future(game);

    assertThat(line(Command.LOAD)).isEqualTo("Loaded sample-game.sav at tick 120");
    assertThat(future(game)).isEqualTo(future);
  }

  @Test
  void aSaveKeepsItsRules() throws IOException {
    Game old = newGame(1);
    old.playScript(12);
    old.saves().save(old.loop(), folder.resolve("old"), "");

    stage.files().load(folder.resolve("old"));

    assertThat(future(game)).isEqualTo(future(old));
  }

  @Test
  void loadingReturnsToTheFileThatWasLoadedUntilThereIsANewSave() throws IOException {
    game.playScript(1);
    game.saves().save(game.loop(), folder.resolve("gift"), "");
    stage.files().load(folder.resolve("gift"));
    game.playScript(1);

    assertThat(line(Command.LOAD)).isEqualTo("Loaded gift at tick 10");
    game.playScript(2);
    assertThat(line(Command.SAVE)).isEqualTo("Saved sample-game.sav at tick 30");
    assertThat(line(Command.LOAD)).isEqualTo("Loaded sample-game.sav at tick 30");
  }

  @Test
  void aFileThatFailsGetsALineAndLeavesTheGame() throws IOException {
    assertThat(line(Command.LOAD))
        .isEqualTo("Cannot load sample-game.sav: no such file or directory");
    line(Command.SAVE);
    byte[] bytes = Files.readAllBytes(slot);
    bytes[bytes.length / 2] ^= 1;
    Files.write(slot, bytes);
    game.playScript(5);
    String before = picture(game);

    assertThat(line(Command.LOAD))
        .isEqualTo(
            "Cannot load sample-game.sav: it is damaged: its bytes do not match their checksum");
    assertThat(picture(game)).isEqualTo(before);

    Files.delete(slot);
    Files.createDirectory(slot);
    assertThat(line(Command.SAVE)).startsWith("Cannot save sample-game.sav: it is a directory");
    assertThat(stage.files().notice().isFailure()).isTrue();
  }

  @Test
  void loadingNeverEndsARecordingOrAReplay() throws IOException {
    line(Command.SAVE);
    Recording recording = game.record(folder.resolve("a"));
    game.playScript(1);
    assertThat(line(Command.LOAD)).startsWith("Cannot load while recording");
    recording.close();

    Viewer viewer = new Viewer(newGame(Settings.LATEST_RULES), Replay.read(folder.resolve("a")));
    stage = new Stage(viewer.game(), viewer, folder);
    assertThat(line(Command.LOAD)).startsWith("Cannot load while watching");
  }

  @Test
  void aClipIsTheLastThirtySecondsWhateverTheRates() throws IOException {
    game.playScript(25);
    game.loop().setTickRate(50);
    game.playScript(12);
    game.loop().rewind(100);

    assertThat(line(Command.CLIP)).isEqualTo("Wrote the last 30.0 s to clip-1.replay");
    Replay clip = Replay.read(folder.resolve("clip-1.replay"));
    assertThat(clip.tickCount()).isEqualTo(20 * 10 + 10 * 50);
    Game judge = newGame(1);
    assertThat(judge.loop().verify(clip, judge.saves())).isEmpty();
    assertThat(picture(judge)).isEqualTo(picture(game));
    assertThat(line(Command.CLIP)).endsWith("clip-2.replay");
  }

  @Test
  void aClipStopsShortOfVariableTicks() {
    assertThat(line(Command.CLIP)).isEqualTo("Nothing to clip: play first");
    game.loop().setMode(Mode.VARIABLE);
    game.playScript(1);
    assertThat(line(Command.CLIP)).isEqualTo("Nothing to clip: VARIABLE has no fixed ticks");
    game.loop().setMode(Mode.LOOK_AHEAD);
    game.playScript(2);
    assertThat(line(Command.CLIP)).isEqualTo("Wrote the last 2.0 s to clip-1.replay");
  }
}
