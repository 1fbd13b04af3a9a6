package bricks;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;

/** Draws a world as it finds it. It knows nothing of ticks or blending. */
class WorldRenderer implements Disposable {
  private static final Color BACKGROUND = new Color(0x141a26ff);
  private static final Color[] ROW_COLORS = {
    Color.SALMON, Color.ORANGE, Color.GOLD, Color.LIME, Color.SKY
  };

  private final Viewport viewport = new FitViewport(World.WIDTH, World.HEIGHT);
  private final ShapeRenderer shapes = new ShapeRenderer();
  private final SpriteBatch batch = new SpriteBatch();
  private final BitmapFont font = new BitmapFont();

  void resize(int width, int height) {
    viewport.update(width, height, true);
  }

  void draw(World world, String caption) {
    ScreenUtils.clear(Color.BLACK);
    shapes.setProjectionMatrix(viewport.getCamera().combined);
    shapes.begin(ShapeRenderer.ShapeType.Filled);
    shapes.setColor(BACKGROUND);
    shapes.rect(0, 0, World.WIDTH, World.HEIGHT);
    for (Brick brick : world.bricks) {
      shapes.setColor(ROW_COLORS[brick.row]);
      fill(brick.box, brick.angle);
    }
    shapes.setColor(Color.WHITE);
    fill(world.paddle, 0);
    shapes.circle(world.ball.position.x, world.ball.position.y, Ball.RADIUS);
    shapes.end();

    batch.setProjectionMatrix(viewport.getCamera().combined);
    batch.begin();
    font.draw(batch, "Score " + world.score + "     " + caption, 22, World.HEIGHT - 20);
    font.draw(
        batch,
        "Arrows move, space serves, P pauses.     1 fixed, 2 interpolate, 3 render tick",
        22,
        20);
    batch.end();
  }

  private void fill(Rectangle box, float degrees) {
    shapes.rect(box.x, box.y, box.width / 2, box.height / 2, box.width, box.height, 1, 1, degrees);
  }

  @Override
  public void dispose() {
    shapes.dispose();
    batch.dispose();
    font.dispose();
  }
}
