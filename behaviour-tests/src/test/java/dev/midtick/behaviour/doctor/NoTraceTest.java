package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.doctor.Clinic.assertOnly;
import static dev.midtick.behaviour.doctor.Clinic.headings;
import static dev.midtick.behaviour.doctor.Clinic.loopOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.Doctor;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import dev.midtick.behaviour.doctor.Ward.Ship;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An examination leaves the loop as it found it. */
final class NoTraceTest {
  private enum Key {
    RIGHT,
    FIRE
  }

  @GameState(interpolateOnly = true)
  static final class OldGame {
    @Interpolate float x;
    int ticks;
  }

  private final TickInput<Key> input = TickInput.of(Key.class);
  private final WardOps ops = new WardOps();
  private GameLoop<Ward> loop;

  private void play(Ward w, Tick tick) {
    w.x += 100 * input.heldSeconds(Key.RIGHT);
    w.score += input.pressCount(Key.FIRE);
    w.timer += input.delta(Key.FIRE) + (float) w.random.nextGaussian();
    w.ships.remove(2);
    w.ships.add(new Ship());
    if (tick.number() == 8) {
      loop.snap(w);
    }
  }

  /** Plays with taps between ticks, and returns all that can be seen of the loop. */
  private List<Object> session(Mode mode, boolean examined) {
    input.releaseAll();
    loop = loopOf(this::play).input(input).mode(mode).history(5).build();
    loop.reset(loop.state());
    List<Object> seen = new ArrayList<>();
    for (int frame = 0; frame < 16; frame++) {
      input.set(Key.RIGHT, frame % 7 < 4);
      input.set(Key.FIRE, frame % 3 == 0);
      input.addDelta(Key.FIRE, frame);
      loop.update(0.03);
      input.release(Key.FIRE);
      if (examined) {
        Doctor.examine(loop, 10, w -> w.frames++);
      }
      loop.render(w -> seen.add(w.x));
      seen.add(List.of(ops.checksum(loop.state()), loop.tickCount(), loop.alpha()));
      seen.add(
          List.of(loop.rewindableTicks(), input.heldSeconds(Key.RIGHT), input.delta(Key.FIRE)));
    }
    return seen;
  }

  @Test
  void examiningBetweenAllFramesChangesNeitherStateNorInputNorPicture() {
    for (Mode mode : Mode.values()) {
      assertThat(session(mode, true)).isEqualTo(session(mode, false));
    }
  }

  @Test
  void recordingMadeAcrossAnExaminationVerifies(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("game.replay");
    loop = loopOf(this::play).input(input).build();
    Recording recording = loop.record(file, "");
    input.press(Key.RIGHT);
    loop.update(0.25);
    Doctor.examine(loop, 10);
    loop.update(0.25);
    recording.close();

    Replay replay = Replay.read(file);
    loop.reset(new Ward().withShips());
    assertThat(replay.tickCount()).isEqualTo(5);
    assertThat(loop.verify(replay)).isEmpty();
  }

  @Test
  void sameObjectsAreBackAfterATickThrows() {
    IllegalStateException crash = new IllegalStateException("crash");
    loop =
        loopOf(
                (w, tick) -> {
                  Ward.savedIds++;
                  w.ships.remove(0);
                  if (tick.number() == 3) {
                    throw crash;
                  }
                })
            .build();
    List<Ship> ships = List.copyOf(loop.state().ships);
    int ids = Ward.savedIds;

    assertOnly(Doctor.examine(loop, 9), "[Throws]", "IllegalStateException: crash");
    assertThat(loop.state().ships).containsExactlyElementsIn(ships).inOrder();
    assertThat(Ward.savedIds).isEqualTo(ids);
    assertThat(loop.update(0.1)).isEqualTo(1);
  }

  @Test
  void effectsAndCallsToTheLoopAreOff() {
    // The doctor would name and undo the writes to a list, but cannot look into a stream.
    Stream.Builder<Boolean> seen = Stream.builder();
    Consumer<Ward> meddle =
        w -> {
          seen.add(Tick.effectsAllowed());
          loop.pause();
          loop.reset(new Ward());
        };
    loop = loopOf((w, tick) -> meddle.accept(w)).build();
    Ward state = loop.state();

    Doctor.examine(loop, 3, meddle);
    loop.setTimeScale(1);

    List<Boolean> allowed = seen.build().toList();
    assertThat(allowed).isNotEmpty();
    assertThat(allowed).doesNotContain(true);
    assertThat(Tick.effectsAllowed()).isTrue();
    assertThat(loop.isPaused()).isFalse();
    assertThat(loop.state()).isSameInstanceAs(state);
  }

  @Test
  void keysThatAreDownAreHeldThroughout() {
    loop = loopOf((w, tick) -> w.x += input.isDown(Key.RIGHT) ? 5 : 0).input(input).build();
    assertThat(Doctor.examine(loop, 10)).isEmpty();

    input.press(Key.RIGHT);
    assertOnly(Doctor.examine(loop, 10), "[IgnoresDt] x");
  }

  @Test
  void badCallsAreRefused() {
    loop = loopOf((w, tick) -> Doctor.examine(loop, 1)).build();

    assertThat(assertThrows(IllegalArgumentException.class, () -> Doctor.examine(loop, 0)))
        .hasMessageThat()
        .startsWith("ticks");
    assertThat(assertThrows(IllegalStateException.class, loop::step))
        .hasMessageThat()
        .contains("Doctor.examine() was called from a tick");
  }

  @Test
  void interpolateOnlyRunsNoTickSaysWhyAndStillChecksDrawCode() {
    OldGame game = new OldGame();
    GameLoop<OldGame> old =
        GameLoop.builder(new NoTraceTest_OldGameOps(), game, (g, tick) -> g.ticks++).build();

    assertOnly(Doctor.examine(old, 10), "[NotExamined]", "Remove interpolateOnly");
    assertThat(headings(Doctor.examine(old, 10, g -> g.x++)))
        .containsExactly("[DrawWrites] x", "[NotExamined]");
    assertThat(game.ticks).isEqualTo(0);
    assertThat(game.x).isEqualTo(0);
  }
}
