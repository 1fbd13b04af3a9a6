import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.Arrays;
import stars.StarsGame;

/** Counts the new pictures in twelve frames that span only three ticks, in three modes. */
public class WatchStars extends StarsGame {
  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.disableAudio(true);
    new Lwjgl3Application(new WatchStars(), window);
  }

  @Override
  public void render() {
    for (int key : new int[] {Keys.NUM_1, Keys.NUM_2, Keys.NUM_3}) {
      Gdx.input.getInputProcessor().keyDown(key);
      newPictures(0.101f);
      System.out.println(
          "key " + Keys.toString(key) + ": " + newPictures(1 / 80f) + " new pictures");
    }
    Gdx.app.exit();
  }

  private int newPictures(float frameSeconds) {
    int changes = 0;
    for (int frame = 0; frame < 12; frame++) {
      byte[] last = ScreenUtils.getFrameBufferPixels(false);
      frame(frameSeconds);
      changes += Arrays.equals(last, ScreenUtils.getFrameBufferPixels(false)) ? 0 : 1;
    }
    return changes;
  }
}
