package dev.midtick.sample.terminal;

import com.googlecode.lanterna.input.KeyStroke;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.play.Command;
import dev.midtick.sample.play.Stage;
import java.util.List;

/** The terminal's key bindings. Only one key repeats at a time, so diagonals have their own. */
final class TerminalKeys {
  private static final String MOVES = "qweadzscx";
  private static final List<Move> DIRECTIONS =
      List.of(
          new Move(Action.UP, "qwe"),
          new Move(Action.LEFT, "qaz"),
          new Move(Action.DOWN, "zsc"),
          new Move(Action.RIGHT, "edc"));
  private static final char REWIND = '\b';

  private final Stage stage;
  private final HeldKey held = new HeldKey();
  private char down = HeldKey.NONE;
  private boolean dash;
  private boolean quit;

  private record Move(Action direction, String keys) {}

  TerminalKeys(Stage stage) {
    this.stage = stage;
    stage.set(Action.AUTO_FIRE, true);
  }

  boolean wantsToQuit() {
    return quit;
  }

  void press(KeyStroke stroke, double now) {
    if (stroke instanceof FocusChange focus && focus.isLost()) {
      held.release();
      stage.releaseAll();
      stage.set(Action.AUTO_FIRE, true);
    }
    switch (stroke.getKeyType()) {
      case Escape, EOF -> quit = true;
      case ArrowLeft -> stage.run(Command.PREVIOUS_MODE);
      case ArrowRight -> stage.run(Command.NEXT_MODE);
      case ArrowUp -> stage.run(Command.MORE_TICKS);
      case ArrowDown -> stage.run(Command.FEWER_TICKS);
      case Tab -> stage.run(Command.COMPARE);
      case F5 -> stage.run(Command.SAVE);
      case F8 -> stage.run(Command.CLIP);
      case F9 -> stage.run(Command.LOAD);
      case Backspace -> held.press(REWIND, now);
      case Character ->
          type(Character.toLowerCase(stroke.getCharacter()), stroke.isCtrlDown(), now);
      default -> {}
    }
  }

  /** Tells the stage which keys count as down in this frame. */
  void apply(double now) {
    char key = held.current(now);
    hold(key);
    stage.set(Action.DASH, dash);
    stage.setRewinding(key == REWIND);
    dash = false;
  }

  private void type(char key, boolean control, double now) {
    Command command = Command.forKey(key);
    if (control) {
      quit |= key == 'c';
    } else if (command != null) {
      stage.run(command);
    } else if (key == ' ') {
      dash = true;
      held.prolong(now);
    } else if (MOVES.indexOf(key) >= 0) {
      if (held.press(key, now)) {
        hold(HeldKey.NONE);
      }
      hold(key);
    }
  }

  /** Makes this the one key that is down. A direction that the last one shares stays down. */
  private void hold(char key) {
    set(key, true);
    if (key != down) {
      set(down, false);
    }
    down = key;
  }

  private void set(char key, boolean isDown) {
    for (Move move : DIRECTIONS) {
      if (move.keys.indexOf(key) >= 0) {
        stage.set(move.direction, key, isDown);
      }
    }
  }
}
