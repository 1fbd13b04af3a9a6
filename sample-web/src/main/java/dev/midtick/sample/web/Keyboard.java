package dev.midtick.sample.web;

import dev.midtick.sample.game.Action;
import java.util.Map;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The page's key bindings. The ship's go by position, so they suit any layout. */
final class Keyboard {
  private static final Map<String, Action> ACTIONS =
      Map.of(
          "KeyW", Action.UP,
          "KeyA", Action.LEFT,
          "KeyS", Action.DOWN,
          "KeyD", Action.RIGHT,
          "ArrowUp", Action.UP,
          "ArrowLeft", Action.LEFT,
          "ArrowDown", Action.DOWN,
          "ArrowRight", Action.RIGHT,
          "Space", Action.DASH);

  private final Session session;

  Keyboard(Session session) {
    this.session = session;
  }

  void listen() {
    Window.current().addEventListener("keydown", (KeyboardEvent event) -> press(event));
    Window.current().addEventListener("keyup", (KeyboardEvent event) -> hold(event, false));
  }

  private void press(KeyboardEvent event) {
    if (event.isMetaKey()) {
      // macOS reports no releases while Command is down.
      session.releaseAll();
    } else if (!event.isCtrlKey() && !event.isAltKey() && !isForControl(event)) {
      if (hold(event, true) || command(event)) {
        event.preventDefault();
      }
    }
  }

  /** Someone who has tabbed to a slider or a button means it. */
  private static boolean isForControl(KeyboardEvent event) {
    String tag = ((HTMLElement) event.getTarget()).getTagName();
    return event.getCode().startsWith("Arrow")
        ? tag.equals("INPUT")
        : event.getCode().equals("Space") && tag.equals("BUTTON");
  }

  private boolean hold(KeyboardEvent event, boolean down) {
    String code = event.getCode();
    Action action = ACTIONS.get(code);
    if (action != null) {
      session.set(action, code.hashCode(), down);
    } else if (code.equals("Backspace")) {
      session.setRewinding(down);
    }
    return action != null || code.equals("Backspace");
  }

  private boolean command(KeyboardEvent event) {
    String key = event.getKey();
    if (key.equals(".")) {
      session.step();
    } else if (key.equalsIgnoreCase("p") && !event.isRepeat()) {
      session.togglePause();
    } else if (key.equalsIgnoreCase("f") && !event.isRepeat()) {
      session.toggleOnionSkin();
    } else {
      return false;
    }
    return true;
  }
}
