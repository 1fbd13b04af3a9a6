package dev.midtick.sample.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.terminal.ansi.UnixTerminal;
import java.io.IOException;

/**
 * A terminal that reports its focus, and takes no more frames once it has been handed back. When
 * the process is killed, Lanterna hands it back from a shutdown hook, while the game is still
 * drawing.
 */
final class Tty extends UnixTerminal {
  private boolean handedBack;

  Tty() throws IOException {
    super(System.in, System.out, UTF_8, CtrlCBehaviour.TRAP);
    getInputDecoder().addProfile(FocusChange::patterns);
  }

  synchronized void refresh(Screen screen) throws IOException {
    if (!handedBack) {
      screen.refresh();
    }
  }

  @Override
  public synchronized void enterPrivateMode() throws IOException {
    super.enterPrivateMode();
    writeToTerminal(FocusChange.START_REPORTS.getBytes(UTF_8));
    flush();
  }

  @Override
  public synchronized void exitPrivateMode() throws IOException {
    handedBack = true;
    writeToTerminal(FocusChange.STOP_REPORTS.getBytes(UTF_8));
    super.exitPrivateMode();
  }
}
