package crates;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.physics.box2d.Box2D;
import dev.midtick.GameLoop;
import dev.midtick.Mode;

/** Joins libGDX's frames to Midtick's loop. */
public class CratesGame extends ApplicationAdapter {
  private GameLoop<Yard> loop;
  private YardRenderer renderer;
  private String caption;

  /** Opens the game. It takes no arguments. */
  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle("Crates");
    window.setWindowedMode(640, 480);
    window.disableAudio(true);
    new Lwjgl3Application(new CratesGame(), window);
  }

  @Override
  public void create() {
    Box2D.init();
    loop =
        GameLoop.builder(new YardOps(), new Yard(), (yard, tick) -> yard.update(tick.dt()))
            .tickRate(15)
            .build();
    renderer = new YardRenderer();
    choose(Mode.INTERPOLATE);
  }

  /** Switches to a mode, or shows why Midtick refuses it. */
  protected void choose(Mode mode) {
    try {
      loop.setMode(mode);
      caption = mode + " at " + loop.tickRate() + " steps a second";
    } catch (IllegalArgumentException refused) {
      caption = refused.getMessage();
    }
  }

  @Override
  public void render() {
    if (Gdx.input.isKeyJustPressed(Keys.NUM_1)) {
      choose(Mode.FIXED);
    } else if (Gdx.input.isKeyJustPressed(Keys.NUM_2)) {
      choose(Mode.INTERPOLATE);
    } else if (Gdx.input.isKeyJustPressed(Keys.NUM_3)) {
      choose(Mode.RENDER_TICK);
    }
    frame(Gdx.graphics.getDeltaTime());
  }

  /** Runs the steps that are due, then draws the yard as it is between two steps. */
  protected void frame(float seconds) {
    loop.update(seconds);
    loop.render(yard -> renderer.draw(yard, caption));
  }

  @Override
  public void resize(int width, int height) {
    renderer.resize(width, height);
  }

  @Override
  public void dispose() {
    renderer.dispose();
    loop.state().physics.dispose();
  }
}
