package dev.midtick.behaviour.replay;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.SaveFormat;
import dev.midtick.annotation.GameState;
import dev.midtick.behaviour.replay.library.Index;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ClipTest {
  private final Random random = new Random(1);
  private final Farm live = new Farm(Mode.RENDER_TICK);

  @TempDir Path dir;

  /** A new farm resets the statics, so call this when the live game is over. */
  private void assertPlaysAsLive(Replay clip, long end) {
    long first = end - clip.tickCount();
    Farm viewer = new Farm(live.loop.mode() == Mode.FIXED ? Mode.LOOK_AHEAD : Mode.FIXED);
    assertThat(viewer.watch(clip).hasDiverged()).isFalse();
    assertThat(viewer.loop.tickCount()).isEqualTo(end);
    assertThat(viewer.seen).isEqualTo(live.ticks(first, end));
    assertThat(viewer.dump()).isEqualTo(live.seen.get(end));
    assertThat(viewer.loop.verify(clip, viewer.saves)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(value = Mode.class, names = "VARIABLE", mode = EnumSource.Mode.EXCLUDE)
  void clipsOfAnyLengthPlayAsTheGameDidThroughRewindsAndChangesOfRate(Mode mode)
      throws IOException {
    Random random = new Random(mode.name().hashCode());
    live.loop.setMode(mode);
    while (live.loop.tickCount() < 3 * Farm.HISTORY) {
      live.playUntil(live.loop.tickCount() + 1 + random.nextInt(30), random);
      if (random.nextBoolean()) {
        live.loop.rewind(random.nextInt(Math.min(20, live.loop.rewindableTicks())));
      }
      live.loop.setTickRate(random.nextBoolean() ? live.loop.tickRate() : 20 + random.nextInt(100));
    }
    live.loop.rewind(3);
    List<Replay> clips = new ArrayList<>();
    for (int ticks : new int[] {0, 1, 2, 33, live.loop.rewindableTicks()}) {
      clips.add(live.clip(ticks));
      assertThat(clips.get(clips.size() - 1).tickCount()).isEqualTo(ticks);
    }

    clips.forEach(clip -> assertPlaysAsLive(clip, live.loop.tickCount()));
  }

  @Test
  void keysAndAxesThatWereHeldBeforeTheClipAreInIt() throws IOException {
    live.one.press(Move.RIGHT);
    live.two.setAxis(Move.AIM, -0f);
    live.one.setAxis(Move.AIM, 5);
    live.loop.update(0.2);

    assertPlaysAsLive(live.clip(4), 12);
  }

  @Test
  void aBurstOfEventsInALateTickLeavesTheOlderOnesWhole() throws IOException {
    live.playUntil(150, random);
    for (int i = 0; i < 5000; i++) {
      live.one.setAxis(Move.AIM, Math.floorDiv(i, 3));
      Session.tap(live.one, Move.FIRE, 1);
    }
    live.playUntil(160, random);

    assertPlaysAsLive(live.clip(Farm.HISTORY), 160);
  }

  @Test
  void clippingDisturbsNeitherTheGameNorARecording() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Recording recording = live.loop.record(out, "", live.saves);
    live.playUntil(40, random);
    Replay clip = live.clip(30);
    live.playUntil(60, random);
    recording.close();

    assertThat(live.loop.rewindableTicks()).isEqualTo(60);
    assertPlaysAsLive(clip, 40);
    assertPlaysAsLive(Farm.read(out), 60);
  }

  @Test
  void aPlaybackCanBeClipped() throws IOException {
    live.playUntil(60, random);
    Replay clip = live.clip(50);
    Farm viewer = new Farm(Mode.INTERPOLATE);
    viewer.one.press(Move.FIRE);
    viewer.watch(clip);

    assertPlaysAsLive(viewer.clip(20), 60);
  }

  @Test
  void aClipAfterACrashCrashesAgain() throws IOException {
    live.playUntil(20, random);
    live.extra = (yard, tick) -> Math.floorDiv(1, 20 - tick.number());
    assertThrows(ArithmeticException.class, () -> live.loop.step());
    List<String> wreck = live.dump();
    Replay clip = live.clip(10);
    Farm judge = new Farm(Mode.FIXED);
    judge.extra = live.extra;

    assertThrows(ArithmeticException.class, () -> judge.loop.verify(clip, judge.saves));
    assertThat(judge.dump()).isEqualTo(wreck);
  }

  @Test
  void aTickAsksForAClipThroughWhenConfirmed() throws IOException {
    live.playUntil(20, random);
    Runnable clip = () -> live.loop.clip(5, dir.resolve("new/a"), live.saves);
    live.extra =
        (yard, tick) -> {
          assertThat(assertThrows(IllegalStateException.class, clip::run))
              .hasMessageThat()
              .contains("tick.whenConfirmed");
          tick.whenConfirmed(clip);
        };
    live.loop.step();

    assertPlaysAsLive(Replay.read(dir.resolve("new/a")), 21);
  }

  @GameState(includePackages = "dev.midtick.behaviour.replay.library")
  static final class Town {
    final Index index = new Index();
  }

  @Test
  void whatALibraryWritesWhileItIsDrawnIsNoChangeFromOutside() throws IOException {
    SaveFormat<Town> saves = SaveFormat.builder(new ClipTest_TownOps()).build();
    GameLoop<Town> loop =
        GameLoop.builder(new ClipTest_TownOps(), new Town(), (town, tick) -> town.index.size++)
            .history(10)
            .build();
    for (int tick = 0; tick < 20; tick++) {
      loop.step();
      loop.render(town -> town.index.lookUp());
    }
    loop.clip(10, dir.resolve("a"), saves);

    assertThat(loop.verify(Replay.read(dir.resolve("a")), saves)).isEmpty();
    assertThat(loop.state().index.size).isEqualTo(20);
  }

  @Test
  void aLargeStateIsCheckedAtFewerTicksAndAtTheEnd() throws IOException {
    live.loop.state().track.ballast = new int[4_000_000];
    live.loop.setMode(Mode.FIXED);
    for (int tick = 0; tick < 60; tick++) {
      live.loop.step();
    }
    Replay clip = live.clip(60);
    List<Long> found = new ArrayList<>();
    for (long wrong : new long[] {1, 59}) {
      live.extra = (yard, tick) -> yard.track.x += tick.number() == wrong ? 1 : 0;
      found.add(live.loop.verify(clip, live.saves).orElseThrow());
    }

    assertThat(found).containsExactly(3L, 59L).inOrder();
  }

  @Test
  void verifyNamesTheTickBeforeAChangeFromOutside() throws IOException {
    live.playUntil(30, random);
    live.loop.state().track.digest++;
    live.playUntil(50, random);
    Replay across = live.clip(25);
    Replay since = live.clip(20);

    assertThat(live.loop.verify(across, live.saves)).hasValue(4);
    assertThat(live.loop.verify(since, live.saves)).isEmpty();
  }

  @Test
  void ticksInVariableAreRefusedAndThoseSinceAreNot() throws IOException {
    live.loop.setMode(Mode.VARIABLE);
    live.playUntil(10, random);
    live.loop.setMode(Mode.INTERPOLATE);
    live.playUntil(25, random);

    assertThat(assertThrows(IllegalStateException.class, () -> live.clip(16)))
        .hasMessageThat()
        .endsWith("tick 9 ran in VARIABLE. Only the 15 ticks since then can be clipped.");
    assertPlaysAsLive(live.clip(15), 25);
  }

  @Test
  void aClipThatFailsLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(dir.resolve("a"), "old");
    live.loop.state().weather = new Object();
    live.playUntil(10, random);
    live.loop.state().weather = null;

    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> live.loop.clip(11, file, live.saves)))
        .hasMessageThat()
        .contains("only 10 can be clipped. Ask rewindableTicks() first.");
    assertThrows(IllegalArgumentException.class, () -> live.loop.clip(-1, file, live.saves));
    assertThat(assertThrows(IllegalStateException.class, () -> live.loop.clip(5, file, live.saves)))
        .hasMessageThat()
        .contains("Yard.weather");
    assertThat(
            assertThrows(
                UncheckedIOException.class, () -> live.loop.clip(0, file.resolve("b"), live.saves)))
        .hasMessageThat()
        .endsWith(file + " is not a directory.");
    assertThat(Files.readString(file)).isEqualTo("old");

    live.loop.clip(0, file, live.saves);
    assertThat(Replay.read(file).hasStartState()).isTrue();
    assertThat(dir.toFile().list()).asList().containsExactly("a");
  }
}
