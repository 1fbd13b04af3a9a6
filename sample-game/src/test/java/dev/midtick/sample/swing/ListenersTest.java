package dev.midtick.sample.swing;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Player;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.paint.Screen;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.play.Stage;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

/** Feeds Swing's events into a game of 10 ticks a second. The ship starts at (480, 270). */
class ListenersTest {
  private final Game game = new Game(new Settings(7, false), Mode.RENDER_TICK, 10);
  private final Stage stage = new Stage(game);
  private final Player ship = game.loop().state().player();
  private final Keyboard keyboard = new Keyboard(stage, () -> {});
  private final Mouse mouse = new Mouse(stage);
  private final JPanel panel = new JPanel();

  ListenersTest() {
    panel.setSize(Screen.WIDTH, Screen.HEIGHT);
  }

  @Test
  void repeatsOfAHeldKeyDoNotDash() {
    for (int i = 0; i < 5; i++) {
      keyboard.keyPressed(key(KeyEvent.VK_W));
      stage.update(0.04);
    }
    assertThat(ship.y()).isWithin(0.01f).of(210);
  }

  @Test
  void keysComeUpWhenTheWindowLosesFocus() {
    keyboard.keyPressed(key(KeyEvent.VK_W));
    stage.update(0.1);
    keyboard.focusLost(new FocusEvent(panel, FocusEvent.FOCUS_LOST));
    stage.update(0.2);
    assertThat(ship.y()).isWithin(0.01f).of(240);
  }

  @Test
  void aClickOfTheRightButtonLeavesSpaceDown() {
    keyboard.keyPressed(key(KeyEvent.VK_SPACE));
    mouse.mousePressed(button(MouseEvent.BUTTON3, 0));
    mouse.mouseReleased(button(MouseEvent.BUTTON3, 0));
    stage.update(0.1);
    assertThat(game.heldInLastTick(Action.DASH)).isEqualTo(1f);
  }

  @Test
  void aShotGoesWhereTheCursorWasAtTheClick() {
    mouse.mousePressed(button(MouseEvent.BUTTON1, 0));
    mouse.mouseReleased(button(MouseEvent.BUTTON1, Screen.WIDTH));
    stage.update(0.1);

    List<Float> shots = new ArrayList<>();
    game.loop().state().bullets().forEachFlying(shot -> shots.add(shot.x()));
    assertThat(shots).hasSize(1);
    assertThat(shots.get(0)).isLessThan(420f);
  }

  private KeyEvent key(int code) {
    return new KeyEvent(panel, KeyEvent.KEY_PRESSED, 0, 0, code, KeyEvent.CHAR_UNDEFINED);
  }

  private MouseEvent button(int button, int x) {
    return new MouseEvent(
        panel, MouseEvent.MOUSE_PRESSED, 0, 0, x, Screen.HEIGHT / 2, 0, 0, 1, false, button);
  }
}
