package bricks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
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
