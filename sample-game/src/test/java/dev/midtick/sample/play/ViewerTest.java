package dev.midtick.sample.play;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.game.WorldOps;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ViewerTest {
  private final Game played = new Game(new Settings(3, false), Mode.FIXED, 10);
  private final Game watched = new Game(played.settings(), Mode.LOOK_AHEAD, 1);
  private Viewer viewer;
  private Stage stage;

  @BeforeEach
  void recordTwelveSecondsWithARewind(@TempDir Path folder) throws IOException {
    Recording recording = played.record(folder.resolve("a"));
    played.playScript(7);
    played.loop().rewind(20);
    played.playScript(7);
    recording.close();
    viewer = new Viewer(watched, Replay.read(folder.resolve("a")));
    stage = new Stage(viewer);
  }

  @Test
  void arrowsSkipAndChangeSpeed() {
    stage.run(Command.NEXT_MODE);
    stage.run(Command.NEXT_MODE);
    stage.update(0.1);
    stage.run(Command.PREVIOUS_MODE);
    stage.update(0.1);
    stage.run(Command.MORE_TICKS);
    stage.update(0.1);

    assertThat(viewer.caption()).isEqualTo("tick 52 of 120, speed 2x");
  }

  @Test
  void aSeekPastTheEndShowsTheRecordedGamesLastState() {
    viewer.seekTo(1.02);
    stage.update(0.1);

    assertThat(stage.status()).isEqualTo("END OF REPLAY");
    assertThat(new WorldOps().diff(watched.loop().state(), played.loop().state())).isEmpty();
  }

  @Test
  void changingModeSkipsVariable() {
    stage.run(Command.COMPARE);
    new Stage(played).run(Command.PREVIOUS_MODE);

    assertThat(watched.loop().mode()).isEqualTo(Mode.FIXED);
    assertThat(played.loop().mode()).isEqualTo(Mode.LOOK_AHEAD);
  }
}
