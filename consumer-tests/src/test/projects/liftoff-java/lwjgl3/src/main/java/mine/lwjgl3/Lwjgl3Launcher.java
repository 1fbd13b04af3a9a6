package mine.lwjgl3;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import mine.Main;

public class Lwjgl3Launcher {
  public static void main(String[] arguments) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.disableAudio(true);
    new Lwjgl3Application(new Main(), window);
  }
}
