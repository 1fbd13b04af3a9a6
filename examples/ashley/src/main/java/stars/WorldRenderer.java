package stars;

import static stars.Components.BURST;
import static stars.Components.PLACE;

import com.badlogic.ashley.core.Entity;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import stars.Components.Burst;

/** Draws a world as it finds it. It is no system, since the engine also runs predicted ticks. */
class WorldRenderer implements Disposable {
  private static final Color NIGHT = new Color(0x10142bff);

  final Viewport viewport = new FitViewport(World.WIDTH, World.HEIGHT);

  private final ShapeRenderer shapes = new ShapeRenderer();
  private final SpriteBatch text = new SpriteBatch();
  private final BitmapFont font = new BitmapFont();

  void draw(World world, String mode) {
    ScreenUtils.clear(NIGHT);
    shapes.setProjectionMatrix(viewport.getCamera().combined);
    shapes.begin(ShapeRenderer.ShapeType.Filled);
    shapes.setColor(Color.SKY);
    Vector2 basket = world.basket.position;
    shapes.rect(basket.x - World.BASKET_WIDTH / 2, basket.y - 12, World.BASKET_WIDTH, 12);
    shapes.setColor(Color.GOLD);
    for (Entity star : world.falling) {
      drawStar(PLACE.get(star).position, PLACE.get(star).angle);
    }
    shapes.setColor(Color.WHITE);
    for (Entity star : world.bursting) {
      drawBurst(PLACE.get(star).position, BURST.get(star).age / Burst.SECONDS);
    }
    shapes.end();

    text.setProjectionMatrix(viewport.getCamera().combined);
    text.begin();
    font.draw(text, "Caught " + world.score + "     " + mode, 22, World.HEIGHT - 20);
    font.draw(
        text, "Arrows move, Backspace rewinds.     1 fixed, 2 interpolate, 3 render tick", 22, 20);
    text.end();
  }

  private void drawStar(Vector2 at, float degrees) {
    for (int point = 0; point < 5; point++) {
      float x = MathUtils.cosDeg(degrees + 72 * point);
      float y = MathUtils.sinDeg(degrees + 72 * point);
      shapes.triangle(
          at.x + 15 * x, at.y + 15 * y, at.x - 5 * y, at.y + 5 * x, at.x + 5 * y, at.y - 5 * x);
    }
  }

  private void drawBurst(Vector2 at, float progress) {
    for (int degrees = 0; degrees < 360; degrees += 45) {
      shapes.circle(
          at.x + 40 * progress * MathUtils.cosDeg(degrees),
          at.y + 40 * progress * MathUtils.sinDeg(degrees),
          4 * (1 - progress),
          8);
    }
  }

  @Override
  public void dispose() {
    shapes.dispose();
    text.dispose();
    font.dispose();
  }
}
