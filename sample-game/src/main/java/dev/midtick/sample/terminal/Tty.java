package dev.midtick.sample.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.terminal.ansi.UnixTerminal;
import java.io.IOException;

/**
 * A terminal that takes no more frames once it has been handed back. When the process is killed,
 * Lanterna hands it back from a shutdown hook, while the game is still drawing.
 */
final class Tty extends UnixTerminal {
  private boolean handedBack;

  Tty() throws IOException {
    super(System.in, System.out, UTF_8, CtrlCBehaviour.TRAP);
  }

  synchronized void refresh(Screen screen) throws IOException {
    if (!handedBack) {
      screen.refresh();
    }
  }

  @Override
  public synchronized void exitPrivateMode() throws IOException {
    handedBack = true;
    super.exitPrivateMode();
  }
}
