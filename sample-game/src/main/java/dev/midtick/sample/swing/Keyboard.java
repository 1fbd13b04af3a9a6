package dev.midtick.sample.swing;

import dev.midtick.sample.game.Action;
import dev.midtick.sample.play.Command;
import dev.midtick.sample.play.Stage;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The window's key bindings. */
final class Keyboard extends KeyAdapter implements FocusListener {
  private static final Map<Integer, Action> ACTIONS =
      Map.of(
          KeyEvent.VK_W, Action.UP,
          KeyEvent.VK_A, Action.LEFT,
          KeyEvent.VK_S, Action.DOWN,
          KeyEvent.VK_D, Action.RIGHT,
          KeyEvent.VK_SPACE, Action.DASH);
  private static final Map<Integer, Command> COMMANDS =
      Map.of(
          KeyEvent.VK_LEFT,
          Command.PREVIOUS_MODE,
          KeyEvent.VK_RIGHT,
          Command.NEXT_MODE,
          KeyEvent.VK_UP,
          Command.MORE_TICKS,
          KeyEvent.VK_DOWN,
          Command.FEWER_TICKS,
          KeyEvent.VK_TAB,
          Command.COMPARE,
          KeyEvent.VK_F5,
          Command.SAVE,
          KeyEvent.VK_F8,
          Command.CLIP,
          KeyEvent.VK_F9,
          Command.LOAD);

  private final Stage stage;
  private final Runnable quit;
  private final Set<Integer> down = new HashSet<>();

  Keyboard(Stage stage, Runnable quit) {
    this.stage = stage;
    this.quit = quit;
  }

  @Override
  public void keyPressed(KeyEvent event) {
    int key = event.getKeyCode();
    boolean repeated = !down.add(key);
    Command command = COMMANDS.getOrDefault(key, Command.forKey(event.getKeyChar()));
    if (key == KeyEvent.VK_ESCAPE) {
      quit.run();
    } else if (command == null) {
      hold(key, true);
    } else if (!repeated || command.repeats()) {
      stage.run(command);
    }
  }

  @Override
  public void keyReleased(KeyEvent event) {
    down.remove(event.getKeyCode());
    hold(event.getKeyCode(), false);
  }

  @Override
  public void focusGained(FocusEvent event) {}

  @Override
  public void focusLost(FocusEvent event) {
    down.clear();
    stage.releaseAll();
  }

  private void hold(int key, boolean held) {
    Action action = ACTIONS.get(key);
    if (action != null) {
      stage.set(action, key, held);
    } else if (key == KeyEvent.VK_BACK_SPACE) {
      stage.setRewinding(held);
    }
  }
}
