package bricks;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.TickInput;

/** Turns libGDX's key events into actions, which the loop hands to the right tick. */
class Controls extends InputAdapter {
  private final TickInput<Action> input;
  private final GameLoop<World> loop;

  Controls(TickInput<Action> input, GameLoop<World> loop) {
    this.input = input;
    this.loop = loop;
  }

  @Override
  public boolean keyDown(int key) {
    switch (key) {
      case Keys.NUM_1 -> loop.setMode(Mode.FIXED);
      case Keys.NUM_2 -> loop.setMode(Mode.INTERPOLATE);
      case Keys.NUM_3 -> loop.setMode(Mode.RENDER_TICK);
      case Keys.ESCAPE -> Gdx.app.exit();
      default -> set(key, true);
    }
    return true;
  }

  @Override
  public boolean keyUp(int key) {
    set(key, false);
    return true;
  }

  private void set(int key, boolean down) {
    switch (key) {
      case Keys.LEFT -> input.set(Action.LEFT, down);
      case Keys.RIGHT -> input.set(Action.RIGHT, down);
      case Keys.SPACE -> input.set(Action.SERVE, down);
      default -> {}
    }
  }
}
