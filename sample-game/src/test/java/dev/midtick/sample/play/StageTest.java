package dev.midtick.sample.play;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.game.World;
import dev.midtick.sample.game.WorldOps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StageTest {
  private final Game game = new Game(new Settings(7, false), Mode.RENDER_TICK, 30);
  private final GameLoop<World> loop = game.loop();
  private final Stage stage = new Stage(game);

  @Test
  void tickRateStopsAtOneAndAt480() {
    repeat(Command.FEWER_TICKS, 20);
    assertThat(loop.tickRate()).isEqualTo(1);
    repeat(Command.MORE_TICKS, 20);
    assertThat(loop.tickRate()).isEqualTo(480);
  }

  @Test
  void modesGoRoundBothWays() {
    repeat(Command.NEXT_MODE, 3);
    assertThat(loop.mode()).isEqualTo(Mode.VARIABLE);
    stage.run(Command.PREVIOUS_MODE);
    assertThat(loop.mode()).isEqualTo(Mode.LOOK_AHEAD);
  }

  @Test
  void stepPausesAndRunsOneTick() {
    stage.run(Command.STEP);
    run(60);
    assertThat(stage.status()).isEqualTo("PAUSED at tick 1");
  }

  @Test
  void tickInputFollowsFrameInputAtTheNextTick() {
    run(1);
    stage.set(Action.LEFT, true);
    assertThat(stage.isHeld(Action.LEFT)).isTrue();
    assertThat(game.heldInLastTick(Action.LEFT)).isZero();
    run(1);
    assertThat(game.heldInLastTick(Action.LEFT)).isWithin(0.01f).of(0.5f);
  }

  @Test
  void gameWaitsBehindTheComparisonAndKeepsNoStuckKey() {
    stage.set(Action.UP, true);
    stage.run(Command.COMPARE);
    run(30);
    stage.set(Action.UP, false);
    stage.set(Action.LEFT, true);
    stage.run(Command.COMPARE);
    assertThat(loop.tickCount()).isEqualTo(0);
    run(10);
    assertThat(loop.state().player().y()).isWithin(0.01f).of(270);
    assertThat(loop.state().player().x()).isWithin(0.01f).of(430);
  }

  @Test
  void anActionStaysDownWhileOneOfItsKeysIs() {
    stage.set(Action.UP, 1, true);
    run(6);
    stage.set(Action.UP, 2, true);
    stage.set(Action.UP, 2, false);
    run(6);
    assertThat(stage.isHeld(Action.UP)).isTrue();
    stage.set(Action.UP, 1, false);
    run(6);
    assertThat(loop.state().player().y()).isWithin(0.01f).of(210);
  }

  @Test
  void aKeyHeldThroughTheComparisonIsNoDoubleTap() {
    stage.set(Action.UP, true);
    run(2);
    repeat(Command.COMPARE, 2);
    run(4);
    assertThat(loop.state().player().y()).isWithin(0.01f).of(240);
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void holdingRewindGoesBackToTheStartAndStops(Mode mode) {
    loop.setMode(mode);
    stage.set(Action.AUTO_FIRE, true);
    run(240);
    assertThat(loop.state().score().points()).isGreaterThan(0);
    stage.setRewinding(true);
    run(150);
    assertThat(stage.status()).isEqualTo("END OF HISTORY");
    assertThat(new WorldOps().diff(loop.state(), new World(game.settings()))).isEmpty();
  }

  private void repeat(Command command, int times) {
    for (int i = 0; i < times; i++) {
      stage.run(command);
    }
  }

  private void run(int frames) {
    for (int i = 0; i < frames; i++) {
      stage.update(1.0 / 60);
      stage.focus().loop().render(world -> {});
    }
  }
}
