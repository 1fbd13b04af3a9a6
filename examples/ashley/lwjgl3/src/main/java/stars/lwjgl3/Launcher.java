package stars.lwjgl3;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import stars.StarsGame;

/** Opens the game on the desktop. */
public final class Launcher {
  private Launcher() {}

  /** Takes no arguments. */
  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle("Stars");
    window.setWindowedMode(640, 480);
    window.disableAudio(true);
    new Lwjgl3Application(new StarsGame(), window);
  }
}
