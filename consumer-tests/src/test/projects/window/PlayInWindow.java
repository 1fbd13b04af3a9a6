import bricks.BricksGame;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.Arrays;

/** Holds a key for twelve frames that span only four ticks, and counts the new pictures. */
public class PlayInWindow extends BricksGame {
  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.disableAudio(true);
    new Lwjgl3Application(new PlayInWindow(), window);
  }

  @Override
  public void render() {
    Gdx.input.getInputProcessor().keyDown(Input.Keys.RIGHT);
    byte[] last = picture();
    int changes = 0;
    for (int frame = 0; frame < 12; frame++) {
      byte[] next = picture();
      changes += Arrays.equals(last, next) ? 0 : 1;
      last = next;
    }
    System.out.println("the picture changed in " + changes + " of 12 frames");
    Gdx.app.exit();
  }

  private byte[] picture() {
    frame(1 / 60f);
    return ScreenUtils.getFrameBufferPixels(false);
  }
}
