import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.ScreenUtils;
import crates.CratesGame;
import dev.midtick.Mode;
import java.util.Arrays;

/** Counts the new pictures in twelve frames that span only three steps, in two modes. */
public class WatchCrates extends CratesGame {
  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.disableAudio(true);
    new Lwjgl3Application(new WatchCrates(), window);
  }

  @Override
  public void render() {
    for (Mode mode : new Mode[] {Mode.INTERPOLATE, Mode.FIXED}) {
      choose(mode);
      for (int frame = 0; frame < 8; frame++) {
        frame(0.1f);
      }
      byte[] last = ScreenUtils.getFrameBufferPixels(false);
      int changes = 0;
      for (int frame = 0; frame < 12; frame++) {
        frame(1 / 60f);
        byte[] next = ScreenUtils.getFrameBufferPixels(false);
        changes += Arrays.equals(last, next) ? 0 : 1;
        last = next;
      }
      System.out.println(mode + ": " + changes + " new pictures");
    }
    Gdx.app.exit();
  }
}
