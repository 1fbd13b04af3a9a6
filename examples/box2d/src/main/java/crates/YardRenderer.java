package crates;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.midtick.gdx.BodyPose;

/** Fills each crate at its pose, and outlines it at its body. */
class YardRenderer implements Disposable {
  private static final float PIXELS_A_METRE = 40;
  private static final float MARGIN = 16;

  private final Viewport view = new FitViewport(Yard.WIDTH, Yard.HEIGHT);
  private final ShapeRenderer shapes = new ShapeRenderer();
  private final SpriteBatch text = new SpriteBatch();
  private final BitmapFont font = new BitmapFont();

  void resize(int width, int height) {
    view.update(width, height, true);
    shapes.setProjectionMatrix(view.getCamera().combined);
    text.getProjectionMatrix().set(view.getCamera().combined);
    text.getProjectionMatrix().scale(1 / PIXELS_A_METRE, 1 / PIXELS_A_METRE, 1);
  }

  void draw(Yard yard, String caption) {
    ScreenUtils.clear(0.08f, 0.1f, 0.15f, 1);
    shapes.begin(ShapeRenderer.ShapeType.Filled);
    shapes.setColor(Color.DARK_GRAY);
    shapes.rect(0, 0, Yard.WIDTH, Yard.GROUND);
    shapes.setColor(Color.GOLDENROD);
    for (BodyPose crate : yard.crates) {
      square(crate.x(), crate.y(), crate.angle());
    }
    shapes.end();

    shapes.begin(ShapeRenderer.ShapeType.Line);
    shapes.setColor(Color.WHITE);
    for (BodyPose crate : yard.crates) {
      Body body = crate.body();
      square(body.getPosition().x, body.getPosition().y, body.getAngle());
    }
    shapes.end();

    float width = Yard.WIDTH * PIXELS_A_METRE - 2 * MARGIN;
    text.begin();
    font.draw(
        text, caption, MARGIN, Yard.HEIGHT * PIXELS_A_METRE - MARGIN, width, Align.left, true);
    font.draw(text, "1 fixed, 2 interpolate, 3 render tick", MARGIN, 2 * MARGIN);
    text.end();
  }

  private void square(float x, float y, float radians) {
    float half = Yard.CRATE / 2;
    float degrees = radians * MathUtils.radiansToDegrees;
    shapes.rect(x - half, y - half, half, half, Yard.CRATE, Yard.CRATE, 1, 1, degrees);
  }

  @Override
  public void dispose() {
    shapes.dispose();
    text.dispose();
    font.dispose();
  }
}
