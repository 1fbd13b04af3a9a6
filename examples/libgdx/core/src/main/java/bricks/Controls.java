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
  private boolean pausedByPlayer;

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
      case Keys.P -> togglePause();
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

  /** Lets go of every key, since their releases may go to another window, and pauses. */
  void focusLost() {
    input.releaseAll();
    loop.pause();
  }

  /** Resumes, unless the player has paused. */
  void focusGained() {
    setPaused(pausedByPlayer);
  }

  private void togglePause() {
    pausedByPlayer = !loop.isPaused();
    setPaused(pausedByPlayer);
  }

  private void setPaused(boolean paused) {
    if (paused) {
      loop.pause();
    } else {
      // Otherwise a serve that was pressed in the pause would happen now.
      input.dropPending();
      loop.resume();
    }
  }

  /** Passes the key on too, so that an action stays down while either of its keys is. */
  private void set(int key, boolean down) {
    switch (key) {
      case Keys.LEFT, Keys.A -> input.set(Action.LEFT, key, down);
      case Keys.RIGHT, Keys.D -> input.set(Action.RIGHT, key, down);
      case Keys.SPACE, Keys.UP -> input.set(Action.SERVE, key, down);
      default -> {}
    }
  }
}
