package dev.midtick.behaviour.replay;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.Mode;
import dev.midtick.Playback;
import dev.midtick.Replay;
import dev.midtick.Tick;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlaybackTest {
  @TempDir Path dir;

  private final Session game = new Session();
  private final Session viewer = new Session();

  /** The checksum after each number of ticks. */
  private final List<Long> checksums = new ArrayList<>();

  @Test
  void seeksBothWaysToTheRecordedStates() throws IOException {
    Playback playback = viewer.loop.play(record(2500));
    Random random = new Random(2);

    for (int i = 0; i < 60; i++) {
      int tick = i == 30 ? 2500 : i == 31 ? 0 : random.nextInt(2501);
      playback.seek(tick);
      assertThat(viewer.loop.tickCount()).isEqualTo(tick);
      assertThat(viewer.shownX()).isEqualTo(viewer.track.x);
      viewer.loop.update(random.nextDouble() / 10);
      assertThat(viewer.checksum()).isEqualTo(checksums.get((int) playback.position()));
    }
    assertThat(playback.hasDiverged()).isFalse();
  }

  @Test
  void aSeekOverKnownGroundRunsAtMostAThirtySecondOfTheTicks() throws IOException {
    Playback playback = viewer.loop.play(record(3200));
    playback.seek(3200);
    int[] ticks = {0};
    viewer.extra = (state, tick) -> ticks[0]++;

    for (int target : new int[] {3199, 1, 1615, 100, 3000}) {
      ticks[0] = 0;
      playback.seek(target);
      assertThat(ticks[0]).isAtMost(100);
    }
  }

  @ParameterizedTest
  @EnumSource(value = Mode.class, names = "VARIABLE", mode = EnumSource.Mode.EXCLUDE)
  void aHitSoundsOnceDespitePredictionsAndSeeksOverIt(Mode mode) throws IOException {
    game.loop.setTickRate(10);
    Replay replay =
        game.record(
            dir.resolve("a"),
            session -> {
              session.steps(5);
              Session.tap(session.one, Move.FIRE, 1);
              session.steps(5);
            });
    int[] sounds = {0};
    viewer.loop.setMode(mode);
    viewer.extra =
        (state, tick) ->
            sounds[0] += viewer.one.wasPressed(Move.FIRE) && Tick.effectsAllowed() ? 1 : 0;

    Playback playback = viewer.watch(replay, 144);
    playback.seek(2);
    playback.seek(8);
    viewer.finish(playback, 144);

    assertThat(sounds[0]).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource(names = {"RENDER_TICK", "ACCUMULATED_RENDER_TICK", "LOOK_AHEAD"})
  void predictionsFollowTheReplayAndNotTheKeyboard(Mode mode) throws IOException {
    game.loop.setTickRate(10);
    game.one.press(Move.RIGHT);
    viewer.loop.setMode(mode);
    viewer.loop.play(game.record(dir.resolve("a"), session -> session.steps(3)));
    viewer.one.press(Move.LEFT);

    for (int frame = 1; frame <= 12; frame++) {
      viewer.loop.updateNanos(25_000_000);
      assertThat(viewer.shownX()).isWithin(1e-3f).of(2.5f * frame);
    }
  }

  @Test
  void holdsTheLastTickUntilClosedAndThenTakesLiveInput() throws IOException {
    game.one.press(Move.RIGHT);
    Playback playback = viewer.watch(game.record(dir.resolve("a"), s -> s.steps(10)), 7);

    viewer.loop.step();
    assertThat(viewer.loop.update(0.1)).isEqualTo(0);
    assertThat(viewer.loop.tickCount()).isEqualTo(10);
    assertThat(viewer.loop.droppedTime()).isEqualTo(Duration.ZERO);
    assertThat(viewer.shownX()).isEqualTo(game.track.x);

    playback.close();
    viewer.one.press(Move.LEFT);
    assertThat(viewer.loop.update(0.1)).isEqualTo(6);
    assertThat(viewer.track.x).isWithin(1e-3f).of(game.track.x - 10);
    assertThrows(IllegalStateException.class, () -> playback.seek(0));
  }

  @Test
  void pauseStepRewindAndTimeScaleWorkButTheTickRateIsTheReplays() throws IOException {
    Playback playback = viewer.loop.play(record(200));
    viewer.loop.setTickRate(5);
    viewer.loop.setTimeScale(4);
    assertThat(viewer.loop.update(0.25)).isEqualTo(60);

    viewer.loop.pause();
    viewer.loop.update(0.25);
    viewer.steps(15);
    viewer.loop.rewind(30);
    assertThat(playback.position()).isEqualTo(45);

    viewer.loop.resume();
    viewer.finish(playback, 60);
    assertThat(viewer.checksum()).isEqualTo(game.checksum());
  }

  @Test
  void aGameThatStraysIsNoticedWhilePlayingAndSeeking() throws IOException {
    Replay replay = record(100);
    Session seeker = new Session();
    viewer.extra = (state, tick) -> state.x += tick.number() == 50 ? 1 : 0;
    seeker.extra = viewer.extra;
    Playback sought = seeker.loop.play(replay);

    sought.seek(50);
    assertThat(sought.hasDiverged()).isFalse();
    sought.seek(51);
    assertThat(sought.hasDiverged()).isTrue();
    assertThat(viewer.watch(replay, 60).hasDiverged()).isTrue();
  }

  @Test
  void aSeekOutOfRangeOrFromDrawCodeChangesNothing() throws IOException {
    Playback playback = viewer.loop.play(record(10));
    playback.seek(4);

    assertThrows(IllegalArgumentException.class, () -> playback.seek(11));
    assertThrows(IllegalArgumentException.class, () -> playback.seek(-1));
    assertThrows(IllegalStateException.class, () -> viewer.loop.render(s -> playback.seek(1)));
    assertThat(viewer.checksum()).isEqualTo(checksums.get(4));
  }

  @Test
  void resetEndsThePlayback() throws IOException {
    Playback playback = viewer.loop.play(record(3));

    viewer.loop.reset(new Track());

    assertThat(playback.isFinished()).isTrue();
    assertThat(viewer.loop.update(0.1)).isEqualTo(6);
  }

  private Replay record(int ticks) throws IOException {
    checksums.add(game.checksum());
    game.extra = (state, tick) -> checksums.add(game.checksum());
    return game.record(
        dir.resolve("a"),
        session -> {
          for (int done = 0; done < ticks; done += 250) {
            session.mash(done, Math.min(250, ticks - done));
            session.loop.setTickRate(45 + done % 17);
          }
        });
  }
}
