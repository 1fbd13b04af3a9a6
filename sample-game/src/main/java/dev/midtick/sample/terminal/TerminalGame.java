package dev.midtick.sample.terminal;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.screen.TerminalScreen;
import dev.midtick.sample.play.FramePacer;
import dev.midtick.sample.play.Stage;
import java.io.IOException;

/** Shows a stage in the terminal that started the program. */
public final class TerminalGame {
  /** A rate that slow terminals and remote shells keep up with. */
  public static final int FRAME_RATE = 30;

  private TerminalGame() {}

  /** Plays until Escape or Ctrl-C, and leaves the terminal as it was. */
  public static void play(Stage stage, int framesPerSecond) throws IOException {
    try (Tty terminal = new Tty();
        Screen screen = new TerminalScreen(terminal)) {
      screen.startScreen();
      screen.setCursorPosition(null);
      TerminalKeys keys = new TerminalKeys(stage);
      FramePacer pacer = new FramePacer(framesPerSecond);
      double now = 0;
      while (!keys.wantsToQuit()) {
        double seconds = pacer.awaitFrame();
        now += seconds;
        KeyStroke stroke;
        while (!keys.wantsToQuit() && (stroke = screen.pollInput()) != null) {
          keys.press(stroke, now);
        }
        keys.apply(now);
        stage.update(seconds);
        screen.doResizeIfNecessary();
        new TextPainter(screen.newTextGraphics()).paint(stage);
        terminal.refresh(screen);
      }
    }
  }
}
