package stars;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.TickInput;

/** Joins libGDX's frames and keys to Midtick's loop. */
public class StarsGame extends ApplicationAdapter {
  private static final int TICK_RATE = 20;

  private final TickInput<Action> input = TickInput.of(Action.class);
  private final GameLoop<World> loop = newLoop(new World(System.nanoTime()), input);
  private WorldRenderer renderer;

  /** Opens the game. It takes no arguments. */
  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle("Stars");
    window.setWindowedMode(640, 480);
    window.disableAudio(true);
    new Lwjgl3Application(new StarsGame(), window);
  }

  static GameLoop<World> newLoop(World world, TickInput<Action> input) {
    return GameLoop.builder(new WorldOps(), world, (w, tick) -> w.update(input, tick.dt()))
        .tickRate(TICK_RATE)
        .mode(Mode.RENDER_TICK)
        .history(10 * TICK_RATE)
        .input(input)
        .build();
  }

  @Override
  public void create() {
    renderer = new WorldRenderer();
    Gdx.input.setInputProcessor(
        new InputAdapter() {
          @Override
          public boolean keyDown(int key) {
            return onKey(key, true);
          }

          @Override
          public boolean keyUp(int key) {
            return onKey(key, false);
          }
        });
  }

  private boolean onKey(int key, boolean down) {
    if (key == Keys.LEFT || key == Keys.RIGHT) {
      input.set(key == Keys.LEFT ? Action.LEFT : Action.RIGHT, down);
    } else if (down) {
      switch (key) {
        case Keys.BACKSPACE -> loop.rewind(Math.min(2 * TICK_RATE, loop.rewindableTicks()));
        case Keys.NUM_1 -> loop.setMode(Mode.FIXED);
        case Keys.NUM_2 -> loop.setMode(Mode.INTERPOLATE);
        case Keys.NUM_3 -> loop.setMode(Mode.RENDER_TICK);
        case Keys.ESCAPE -> Gdx.app.exit();
        default -> {}
      }
    }
    return true;
  }

  @Override
  public void render() {
    frame(Gdx.graphics.getDeltaTime());
  }

  /** Runs the ticks that are due, then draws the world as it is between two ticks. */
  protected void frame(float seconds) {
    loop.update(seconds);
    loop.render(world -> renderer.draw(world, loop.mode().name()));
  }

  @Override
  public void resize(int width, int height) {
    renderer.viewport.update(width, height, true);
  }

  @Override
  public void dispose() {
    renderer.dispose();
  }
}
