package dev.midtick.behaviour.replay;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Playback;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.SaveFormat;
import dev.midtick.behaviour.replay.Farm.Yard;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StartStateTest {
  private final Random random = new Random(1);

  @TempDir Path dir;

  /** Records ticks 50 to 80 of a game. */
  private Replay recorded(Farm live, SaveFormat<Yard> saves) throws IOException {
    live.playUntil(50, random);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Recording recording =
        saves == null ? live.loop.record(out, "") : live.loop.record(out, "", saves);
    live.playUntil(80, random);
    recording.close();
    return Farm.read(out);
  }

  @ParameterizedTest
  @EnumSource(value = Mode.class, names = "VARIABLE", mode = EnumSource.Mode.EXCLUDE)
  void aRecordingFromMidGamePlaysInALoopThatKnowsNothingOfIt(Mode mode) throws IOException {
    Farm live = new Farm(Mode.VARIABLE);
    live.playUntil(10, random);
    live.loop.setMode(mode);
    live.loop.setTickRate(47);
    live.playUntil(50, random);
    live.one.press(Move.RIGHT);
    live.two.setAxis(Move.AIM, 3);
    live.loop.step();
    live.loop.setTickRate(90); // It waits for the end of the first recorded tick.
    assertThat(live.loop.alpha()).isGreaterThan(0);
    Recording recording = live.loop.record(dir.resolve("a"), "notes", live.saves);
    live.loop.step();
    live.playUntil(120, random);
    live.loop.rewind(60);
    live.loop.setTickRate(31);
    live.playUntil(130, random);
    recording.close();
    Replay replay = Replay.read(dir.resolve("a"));

    Farm viewer = new Farm(mode);
    viewer.playUntil(7, random);
    viewer.seen.clear();
    Playback playback = viewer.watch(replay);

    assertThat(replay.settings()).isEqualTo("notes");
    assertThat(viewer.seen).hasSize(79);
    assertThat(viewer.seen).isEqualTo(live.ticks(51, 130));
    assertThat(playback.hasDiverged()).isFalse();
    playback.seek(0);
    assertThat(viewer.dump()).isEqualTo(live.seen.get(51L));
    Farm judge = new Farm(mode);
    assertThat(judge.loop.verify(replay, judge.saves)).isEmpty();
    assertThat(judge.dump()).isEqualTo(live.seen.get(130L));
    assertThat(judge.loop.verify(replay, judge.saves)).isEmpty();
  }

  @Test
  void aTimeScaleThatAnEarlierTickSetComesAlong() throws IOException {
    Farm live = new Farm(Mode.FIXED);
    live.extra = (yard, tick) -> live.loop.setTimeScale(0.5);
    Replay replay = recorded(live, live.saves);
    Farm viewer = new Farm(Mode.FIXED);

    viewer.loop.play(replay, viewer.saves);

    assertThat(viewer.loop.timeScale()).isEqualTo(0.5);
    assertThat(viewer.loop.tickCount()).isEqualTo(50);
  }

  @Test
  void withNoSaveFormatItPlaysFromTheSameStateAndElseSaysWhatToCall() throws IOException {
    Farm live = new Farm(Mode.FIXED);
    Replay replay = recorded(live, live.saves);
    Farm viewer = new Farm(Mode.FIXED);

    assertThat(assertThrows(IllegalStateException.class, () -> viewer.loop.play(replay)))
        .hasMessageThat()
        .contains("Call play(replay, saves)");
    assertThat(assertThrows(IllegalStateException.class, () -> viewer.loop.verify(replay)))
        .hasMessageThat()
        .contains("Call verify(replay, saves)");

    viewer.playUntil(50, new Random(1));
    assertThat(viewer.loop.verify(replay)).isEmpty();
  }

  @Test
  void aSaveFormatCannotMakeUpForAStartStateThatWasNotRecorded() throws IOException {
    Replay replay = recorded(new Farm(Mode.FIXED), null);
    Farm viewer = new Farm(Mode.FIXED);

    assertThat(replay.hasStartState()).isFalse();
    assertThat(assertThrows(IllegalStateException.class, () -> viewer.watch(replay)))
        .hasMessageThat()
        .contains("record() was given no SaveFormat");
  }

  @Test
  void aStartStateFromANewerGameIsRefusedAndTheGameGoesOn() throws IOException {
    Replay replay = recorded(new Farm(Mode.FIXED), Farm.format().version(2).build());
    SaveFormat<Yard> older = Farm.format().build();

    for (String message :
        List.of(
            refusal(UncheckedIOException.class, loop -> loop.play(replay, older)),
            refusal(UncheckedIOException.class, loop -> loop.verify(replay, older)))) {
      assertThat(message).containsMatch("start state: it was saved by a newer version");
    }
  }

  @Test
  void anotherGamesHigherVersionIsNotTakenForAnUpdate() throws IOException {
    Replay replay = recorded(new Farm(Mode.FIXED), Farm.format().version(2).build());

    assertThat(assertThrows(UncheckedIOException.class, () -> new Sample().verify(replay)))
        .hasMessageThat()
        .contains("Farm$Yard, so it comes from another game or from a newer version of this one");
  }

  @Test
  void aStartStateThatLoadsAsAnotherIsShownButNotVerified() throws IOException {
    Replay replay = recorded(new Farm(Mode.FIXED), Farm.format().build());
    SaveFormat<Yard> newer =
        Farm.format().version(2).migrate(1, Track.class, (old, track) -> track.x++).build();

    assertThat(refusal(IllegalStateException.class, loop -> loop.verify(replay, newer)))
        .contains("loads, but not as it was recorded");
    assertThat(new Farm(Mode.FIXED).loop.play(replay, newer).hasDiverged()).isTrue();
  }

  @Test
  void otherPlayersAreRefusedBeforeAnyStaticIsWritten() throws IOException {
    Farm live = new Farm(Mode.FIXED);
    Replay replay = recorded(live, live.saves);
    Farm.Hen.hatched = -1;
    GameLoop<Yard> alone = GameLoop.builder(new Farm_YardOps(), new Yard(), (y, t) -> {}).build();

    assertThrows(IllegalArgumentException.class, () -> alone.play(replay, live.saves));

    assertThat(Farm.Hen.hatched).isEqualTo(-1);
  }

  /** Returns what a call throws in mid-game, which must go on as if there had been none. */
  private static String refusal(Class<? extends Exception> type, Consumer<GameLoop<Yard>> call) {
    Farm undisturbed = new Farm(Mode.FIXED);
    undisturbed.playUntil(40, new Random(2));
    Farm game = new Farm(Mode.FIXED);
    Random random = new Random(2);
    game.playUntil(20, random);

    String message = assertThrows(type, () -> call.accept(game.loop)).getMessage();

    game.playUntil(40, random);
    assertThat(game.seen).isEqualTo(undisturbed.seen);
    assertThat(game.loop.rewindableTicks()).isEqualTo(40);
    return message;
  }

  @Test
  void aStateThatNoFileCanHoldLeavesNoFileAndKeepsTheHistory() {
    Farm live = new Farm(Mode.FIXED);
    live.playUntil(5, random);
    Path file = dir.resolve("a");
    Runnable record = () -> live.loop.record(file, "", live.saves);

    live.loop.state().weather = new Object();
    assertThat(assertThrows(IllegalStateException.class, record::run))
        .hasMessageThat()
        .contains("Yard.weather");
    live.loop.state().weather = null;
    live.loop.state().track.ballast = new Random(3).ints(6_400_000).toArray();
    assertThat(assertThrows(IllegalStateException.class, record::run))
        .hasMessageThat()
        .contains("a replay holds at most 25165824");

    assertThat(Files.exists(file)).isFalse();
    assertThat(live.loop.rewindableTicks()).isEqualTo(5);
  }

  @Test
  void aStartStateMaySpanManyBlocks() throws IOException {
    Farm live = new Farm(Mode.FIXED);
    int[] ballast = new Random(3).ints(100_000).toArray();
    live.loop.state().track.ballast = ballast;
    Replay replay = recorded(live, live.saves);
    Farm judge = new Farm(Mode.FIXED);

    assertThat(judge.loop.verify(replay, judge.saves)).isEmpty();
    assertThat(judge.loop.state().track.ballast).isEqualTo(ballast);
  }
}
