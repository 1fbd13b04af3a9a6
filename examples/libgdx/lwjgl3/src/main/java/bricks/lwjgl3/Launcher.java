package bricks.lwjgl3;

import bricks.BricksGame;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;

/** Opens the game on the desktop. */
public final class Launcher {
  private Launcher() {}

  /** Takes no arguments. */
  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle("Bricks");
    window.setWindowedMode(640, 480);
    window.setPauseWhenLostFocus(true);
    window.disableAudio(true);
    new Lwjgl3Application(new BricksGame(), window);
  }
}
