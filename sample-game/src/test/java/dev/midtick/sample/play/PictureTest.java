package dev.midtick.sample.play;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Hue;
import dev.midtick.sample.game.Settings;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Sparks and shots at 10 ticks a second. The ship starts at (480, 270), with a wall at x = 600. */
class PictureTest {
  private final Game game = new Game(new Settings(7, false), Mode.RENDER_TICK, 10);
  private final Stage stage = new Stage(game);

  @ParameterizedTest
  @EnumSource(names = {"RENDER_TICK", "ACCUMULATED_RENDER_TICK", "LOOK_AHEAD"})
  void sparksOfADashComeInItsFirstFrameAndOnlyFade(Mode mode) {
    game.loop().setMode(mode);
    run(1);
    stage.set(Action.DASH, true);
    for (int frame = 0; frame < 30; frame++) {
      run(1);
      assertThat(sparks(Hue.PLAYER)).hasSize(7);
      assertThat(sparks(Hue.PLAYER).get(0)).isWithin(1e-6).of(1 - frame / 40.0);
    }
    run(12);
    assertThat(sparks(Hue.PLAYER)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void aShotAtAWallThrowsOneShower(Mode mode) {
    game.loop().setMode(mode);
    click(960, 270);
    run(35);
    assertThat(sparks(Hue.SHOT)).hasSize(7);
  }

  @Test
  void sparksOfADashThatNeverHappensAreTakenBack() {
    stage.set(Action.DASH, true);
    run(2);
    assertThat(sparks(Hue.PLAYER)).isNotEmpty();
    game.input().dropPending();
    run(10);
    assertThat(game.loop().state().player().dashCharge()).isEqualTo(1f);
    assertThat(sparks(Hue.PLAYER)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"INTERPOLATE", "RENDER_TICK", "ACCUMULATED_RENDER_TICK", "LOOK_AHEAD"})
  void aShotLeavesTheGunForWhereTheClickWasAndNeverHangs(Mode mode) {
    game.loop().setMode(mode);
    click(480, 0);
    stage.aim(960, 270);
    List<Float> heights = new ArrayList<>();
    for (int frame = 0; frame < 25; frame++) {
      stage.update(0.01);
      game.loop().render(world -> world.bullets().forEachFlying(shot -> heights.add(shot.y())));
    }
    assertThat(heights.size()).isAtLeast(15);
    // LOOK_AHEAD shows a new object only after its real tick, so 70 further on.
    assertThat(heights.get(0)).isWithin(7.1f).of(270 - 14 - (mode == Mode.LOOK_AHEAD ? 70 : 0));
    for (int i = 1; i < heights.size(); i++) {
      assertThat(heights.get(i - 1) - heights.get(i)).isWithin(0.05f).of(7);
    }
  }

  private void click(float x, float y) {
    stage.aim(x, y);
    stage.set(Action.FIRE, true);
    stage.set(Action.FIRE, false);
  }

  /** Returns how much life each spark of a colour has left. */
  private List<Double> sparks(Hue wanted) {
    List<Double> lives = new ArrayList<>();
    game.sparks()
        .forEach(
            (x, y, angle, left, hue) -> {
              if (hue == wanted) {
                lives.add(left);
              }
            });
    return lives;
  }

  private void run(int frames) {
    for (int i = 0; i < frames; i++) {
      stage.update(0.01);
      game.loop().render(world -> {});
    }
  }
}
