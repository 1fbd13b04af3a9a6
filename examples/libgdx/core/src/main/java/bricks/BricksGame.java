package bricks;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.TickInput;

/** Joins libGDX's frames to Midtick's loop. */
public class BricksGame extends ApplicationAdapter {
  private final TickInput<Action> input = TickInput.of(Action.class);
  private final GameLoop<World> loop = newLoop(new World(System.nanoTime()), input);
  private final Controls controls = new Controls(input, loop);
  private WorldRenderer renderer;

  /** The tick rate is low, so that the difference between the modes is easy to see. */
  static GameLoop<World> newLoop(World world, TickInput<Action> input) {
    return GameLoop.builder(new WorldOps(), world, (w, tick) -> w.update(input, tick.dt()))
        .tickRate(20)
        .mode(Mode.RENDER_TICK)
        .input(input)
        .build();
  }

  @Override
  public void create() {
    renderer = new WorldRenderer();
    Gdx.input.setInputProcessor(controls);
  }

  @Override
  public void render() {
    frame(Gdx.graphics.getDeltaTime());
  }

  /** Runs the ticks that are due, then draws the world as it is between two ticks. */
  protected void frame(float seconds) {
    loop.update(seconds);
    String caption =
        loop.isPaused() ? "Paused" : loop.mode() + " at " + loop.tickRate() + " ticks a second";
    loop.render(world -> renderer.draw(world, caption));
  }

  @Override
  public void resize(int width, int height) {
    renderer.resize(width, height);
  }

  @Override
  public void pause() {
    controls.focusLost();
  }

  @Override
  public void resume() {
    controls.focusGained();
  }

  @Override
  public void dispose() {
    renderer.dispose();
  }
}
