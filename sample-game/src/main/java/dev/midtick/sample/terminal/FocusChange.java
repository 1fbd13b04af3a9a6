package dev.midtick.sample.terminal;

import com.googlecode.lanterna.input.BasicCharacterPattern;
import com.googlecode.lanterna.input.CharacterPattern;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import java.util.List;

/** An xterm focus report. Lanterna knows none, and would read one as Alt-[ and a letter. */
final class FocusChange extends KeyStroke {
  static final String START_REPORTS = "\033[?1004h";
  static final String STOP_REPORTS = "\033[?1004l";

  private final boolean lost;

  private FocusChange(boolean lost) {
    super(KeyType.Unknown);
    this.lost = lost;
  }

  static List<CharacterPattern> patterns() {
    return List.of(
        new BasicCharacterPattern(new FocusChange(false), '\033', '[', 'I'),
        new BasicCharacterPattern(new FocusChange(true), '\033', '[', 'O'));
  }

  boolean isLost() {
    return lost;
  }
}
