package dev.midtick.behaviour.replay;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Doctor;
import dev.midtick.Mode;
import dev.midtick.Playback;
import dev.midtick.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TimeScaleTest {
  @TempDir Path dir;

  /** Tick 119 is the one just before a keyframe. */
  private static Session slowMotion(Mode mode) {
    Session game = new Session(mode);
    game.extra =
        (state, tick) -> {
          if (tick.number() == 20 || tick.number() == 119) {
            game.loop.setTimeScale(0.25);
          } else if (tick.number() == 30) {
            game.loop.setTimeScale(1);
          }
        };
    return game;
  }

  private static double scaleAfter(long ticks) {
    return (ticks > 20 && ticks <= 30) || ticks > 119 ? 0.25 : 1;
  }

  private Replay replay() throws IOException {
    return slowMotion(Mode.FIXED).record(dir.resolve("a"), game -> game.steps(200));
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void aRewindBringsBackTheScaleThatWasInForce(Mode mode) {
    Session game = slowMotion(mode);
    game.steps(35);

    for (int ticks = 34; ticks >= 0; ticks--) {
      game.loop.rewind(1);
      game.shownX();
      assertThat(game.loop.timeScale()).isEqualTo(scaleAfter(ticks));
    }
  }

  @Test
  void soDoesASeekEitherWayOverNewOrKnownGround() throws IOException {
    Session viewer = slowMotion(Mode.RENDER_TICK);
    Playback playback = viewer.loop.play(replay());
    viewer.steps(125);
    Random random = new Random(1);

    for (int target : new int[] {25, 10, 25, 100, 120, 200, 0}) {
      playback.seek(target);
      assertThat(viewer.loop.timeScale()).isEqualTo(scaleAfter(target));
    }
    for (int i = 0; i < 100; i++) {
      playback.seek(random.nextInt(201));
      assertThat(viewer.loop.timeScale()).isEqualTo(scaleAfter(playback.position()));
    }
  }

  @Test
  void aScaleFromOutsideStaysUntilARealTickSetsAnother() throws IOException {
    Session viewer = slowMotion(Mode.FIXED);
    Playback playback = viewer.loop.play(replay());
    viewer.steps(25);
    viewer.loop.setTimeScale(2);

    viewer.loop.rewind(2);
    assertThat(viewer.loop.timeScale()).isEqualTo(2.0);
    for (int target : new int[] {10, 200, 29}) {
      playback.seek(target);
      assertThat(viewer.loop.timeScale()).isEqualTo(2.0);
    }
    viewer.steps(2);
    assertThat(viewer.loop.timeScale()).isEqualTo(1.0);
    playback.seek(190);
    assertThat(viewer.loop.timeScale()).isEqualTo(0.25);
    playback.seek(5);
    assertThat(viewer.loop.timeScale()).isEqualTo(2.0);
  }

  @Test
  void aScaleFromOutsideStaysEvenIfATickHadSetTheSame() {
    Session game = slowMotion(Mode.FIXED);
    game.steps(25);
    game.loop.setTimeScale(0.25);

    game.loop.rewind(15);

    assertThat(game.loop.timeScale()).isEqualTo(0.25);
  }

  @Test
  void theDoctorsTicksSetNone() {
    Session game = slowMotion(Mode.RENDER_TICK);

    Doctor.examine(game.loop, 25);
    game.steps(1);

    assertThat(game.loop.timeScale()).isEqualTo(1.0);
  }
}
