package bricks;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.utils.Array;
import dev.midtick.GameRandom;
import dev.midtick.TickInput;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;

/** All of the game's state and rules. Midtick generates {@code WorldOps} from it. */
@GameState
class World {
  static final float WIDTH = 640;
  static final float HEIGHT = 480;
  static final float PADDLE_SPEED = 400;
  static final int ROWS = 5;
  static final int COLUMNS = 10;

  @Interpolate final Rectangle paddle = new Rectangle(275, 30, 90, 12);
  final Ball ball = new Ball();
  final Array<Brick> bricks = new Array<>();
  int score;

  private final GameRandom random;

  World(long seed) {
    random = new GameRandom(seed);
    layBricks();
    carryBall();
  }

  void update(TickInput<Action> input, float dt) {
    float held = input.heldSeconds(Action.RIGHT) - input.heldSeconds(Action.LEFT);
    paddle.x = MathUtils.clamp(paddle.x + PADDLE_SPEED * held, 0, WIDTH - paddle.width);

    if (ball.isServed()) {
      ball.move(dt);
      bounce();
    } else {
      carryBall();
      serve(input, dt);
    }

    for (int i = bricks.size - 1; i >= 0; i--) {
      bricks.get(i).update(dt);
      if (bricks.get(i).box.y < -60) {
        bricks.removeIndex(i);
      }
    }
    if (bricks.isEmpty()) {
      layBricks();
      takeBallBack();
    }
  }

  /**
   * The ball flies for what is left of the tick after the press, so it is seen to leave at once.
   */
  private void serve(TickInput<Action> input, float dt) {
    for (TickInput.Event<Action> event : input.events()) {
      if (event.isPress() && event.action() == Action.SERVE) {
        ball.velocity.set(0, Ball.SPEED).rotateDeg(random.nextFloat(-30, 30));
        ball.move(dt - event.seconds());
        return;
      }
    }
  }

  private void bounce() {
    if (ball.velocity.y < 0 && ball.touches(paddle)) {
      float offCentre = (ball.position.x - paddle.x) / paddle.width - 0.5f;
      ball.velocity.set(0, Ball.SPEED).rotateDeg(-100 * offCentre);
    } else if (ball.position.y < -Ball.RADIUS) {
      score = Math.max(0, score - 5);
      takeBallBack();
    }
    for (int i = 0; i < bricks.size; i++) {
      Brick brick = bricks.get(i);
      if (!brick.hit && ball.touches(brick.box)) {
        brick.knockOut(random.nextFloat(-360, 360));
        ball.velocity.y = -ball.velocity.y;
        score++;
        return;
      }
    }
  }

  private void layBricks() {
    for (int i = 0; i < ROWS * COLUMNS; i++) {
      bricks.add(new Brick(i / COLUMNS, i % COLUMNS));
    }
  }

  private void takeBallBack() {
    ball.velocity.setZero();
    ball.life++;
    carryBall();
  }

  private void carryBall() {
    ball.position.set(paddle.x + paddle.width / 2, paddle.y + paddle.height + Ball.RADIUS);
  }
}
