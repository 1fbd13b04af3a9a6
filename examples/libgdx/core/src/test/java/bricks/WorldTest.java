package bricks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.math.Vector2;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.TickInput;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Plays the game on libGDX's headless back end, with frame times that the test chooses. */
class WorldTest {
  private final TickInput<Action> input = TickInput.of(Action.class);
  private final World world = new World(1);
  private final GameLoop<World> loop = BricksGame.newLoop(world, input);
  private final Controls controls = new Controls(input, loop);

  @BeforeAll
  static void startLibGdx() {
    new HeadlessApplication(new ApplicationAdapter() {});
  }

  @AfterAll
  static void stopLibGdx() {
    Gdx.app.exit();
  }

  @Test
  void paddleIsDrawnMovingBeforeTheFirstTick() {
    controls.keyDown(Keys.RIGHT);
    loop.update(0.01);

    loop.render(drawn -> assertEquals(279, drawn.paddle.x, 0.001));
    assertEquals(275, world.paddle.x);
  }

  @Test
  void paddleMovesWhileEitherOfItsKeysIsDown() {
    controls.keyDown(Keys.RIGHT);
    loop.update(0.05);
    tap(Keys.D);
    loop.update(0.05);

    assertEquals(315, world.paddle.x, 0.001);
  }

  @Test
  void ballLeavesAtTheMomentOfTheServe() {
    Vector2 start = world.ball.position.cpy();
    loop.update(0.03);
    tap(Keys.SPACE);
    loop.update(0.01);

    loop.render(drawn -> assertEquals(3, drawn.ball.position.dst(start), 0.001));
    loop.update(0.01);
    assertEquals(6, world.ball.position.dst(start), 0.001);
  }

  @Test
  void serveInAPauseIsDropped() {
    tap(Keys.P);
    tap(Keys.SPACE);
    tap(Keys.P);
    loop.update(0.1);

    assertEquals(2, loop.tickCount());
    assertFalse(world.ball.isServed());
  }

  @Test
  void keysComeUpWhenTheWindowLosesFocus() {
    controls.keyDown(Keys.RIGHT);
    loop.update(0.05);
    controls.focusLost();
    loop.update(1);
    controls.focusGained();
    loop.update(0.1);

    assertEquals(3, loop.tickCount());
    assertEquals(295, world.paddle.x, 0.001);
  }

  @Test
  void playersPauseOutlastsALossOfFocus() {
    tap(Keys.P);
    controls.focusLost();
    controls.focusGained();

    assertTrue(loop.isPaused());
  }

  @Test
  void lostBallIsDrawnOnThePaddleAtOnce() {
    controls.keyDown(Keys.NUM_2);
    world.ball.position.set(10, 0);
    world.ball.velocity.set(0, -Ball.SPEED);
    loop.update(0.075);

    loop.render(drawn -> assertEquals(320, drawn.ball.position.x));
  }

  @Test
  void modeAndFrameRateDoNotChangeTheGame() {
    World expected = play(Mode.FIXED, 20);
    assertTrue(expected.bricks.size < World.ROWS * World.COLUMNS, "a brick has fallen");

    for (Mode mode : List.of(Mode.INTERPOLATE, Mode.RENDER_TICK)) {
      assertEquals(List.of(), new WorldOps().diff(expected, play(mode, 240)));
    }
  }

  private void tap(int key) {
    controls.keyDown(key);
    controls.keyUp(key);
  }

  private static World play(Mode mode, int framesPerSecond) {
    TickInput<Action> input = TickInput.of(Action.class);
    GameLoop<World> loop = BricksGame.newLoop(new World(1), input);
    loop.setMode(mode);
    new Controls(input, loop).keyDown(Keys.SPACE);
    while (loop.tickCount() < 200) {
      loop.update(1.0 / framesPerSecond);
      loop.render(drawn -> {});
    }
    return loop.state();
  }
}
