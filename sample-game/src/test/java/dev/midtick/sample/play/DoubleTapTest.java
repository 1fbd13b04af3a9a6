package dev.midtick.sample.play;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.sample.game.Action.LEFT;
import static dev.midtick.sample.game.Action.RIGHT;
import static dev.midtick.sample.game.Action.UP;

import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Player;
import dev.midtick.sample.game.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** At 10 ticks a second, in frames of 8 ms. The ship starts at y = 270, and a dash is 153 long. */
@ParameterizedClass
@EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "VARIABLE")
class DoubleTapTest {
  private static final double FRAME = 0.008;
  private static final double WALK = Player.SPEED * FRAME;
  private static final double DASH = 850 * FRAME;

  private final Game game;
  private final Stage stage;
  private final Player ship;
  private final List<Float> shownY = new ArrayList<>();

  DoubleTapTest(Mode mode) {
    game = new Game(new Settings(7, false), mode, 10);
    stage = new Stage(game);
    ship = game.loop().state().player();
  }

  @Test
  void insideOneTickDashes() {
    run(1);
    tap(UP, 2);
    tap(UP, 2);
    assertThat(game.loop().tickCount()).isEqualTo(0);
    assertDashedUp();
  }

  @Test
  void acrossATickBoundaryDashes() {
    run(9);
    tap(UP, 5);
    assertThat(game.loop().tickCount()).isEqualTo(1);
    tap(UP, 2);
    assertDashedUp();
  }

  @Test
  void insideOneFrameDashes() {
    for (int i = 0; i < 4; i++) {
      stage.set(UP, i % 2 == 0);
    }
    run(50);
    assertThat(ship.y()).isWithin(0.05f).of(270 - 153);
  }

  @Test
  void leftRightLeftDoesNotDash() {
    for (Action direction : List.of(LEFT, RIGHT, LEFT)) {
      tap(direction, 1);
    }
    assertNoDash();
  }

  /** The presses are in ticks 0 and 2 both times, so only their times within those tell. */
  @Test
  void pressesThatAre216MillisecondsApartDash() {
    tap(UP, 26);
    tap(UP, 1);
    assertDashedUp();
  }

  @Test
  void pressesThatAre224MillisecondsApartDoNot() {
    tap(UP, 27);
    tap(UP, 1);
    assertNoDash();
  }

  @Test
  void tapsInAPauseAreDropped() {
    stage.run(Command.PAUSE);
    tap(UP, 1);
    tap(UP, 1);
    stage.run(Command.PAUSE);
    assertNoDash();
  }

  @Test
  void aRecordingOfItVerifies(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("dash.replay");
    Recording recording = game.record(file);
    run(1);
    tap(UP, 2);
    tap(UP, 2);
    run(50);
    recording.close();

    Replay replay = Replay.read(file);
    Game again = new Game(Settings.parse(replay.settings()), Mode.FIXED, 1);
    assertThat(again.loop().verify(replay).isEmpty()).isTrue();
    assertThat(again.loop().state().player().y()).isWithin(0.05f).of((float) (270 - WALK - 153));
  }

  /** Checks the end, and in a predicting mode that the picture never went back or leapt. */
  private void assertDashedUp() {
    run(50);
    assertThat(ship.y()).isWithin(0.05f).of((float) (270 - WALK - 153));
    Mode mode = game.loop().mode();
    if (Set.of(Mode.RENDER_TICK, Mode.ACCUMULATED_RENDER_TICK).contains(mode)) {
      assertThat(steps()).isNotEmpty();
      steps().forEach(step -> assertThat(step).isWithin(DASH / 2 + 0.01).of(DASH / 2));
    } else if (mode == Mode.LOOK_AHEAD) {
      // It spreads what is left of a tick's way over what is left of its time.
      steps().forEach(step -> assertThat(step).isAtMost(DASH + 0.01));
    }
  }

  private List<Double> steps() {
    List<Double> steps = new ArrayList<>();
    for (int i = 1; i < shownY.size(); i++) {
      steps.add((double) shownY.get(i - 1) - shownY.get(i));
    }
    return steps;
  }

  private void assertNoDash() {
    run(30);
    assertThat(ship.dashCharge()).isEqualTo(1f);
  }

  /** Holds a key for a frame, and then waits. */
  private void tap(Action direction, int framesAfter) {
    stage.set(direction, true);
    run(1);
    stage.set(direction, false);
    run(framesAfter);
  }

  private void run(int frames) {
    for (int i = 0; i < frames; i++) {
      stage.update(FRAME);
      game.loop().render(world -> shownY.add(world.player().y()));
    }
  }
}
