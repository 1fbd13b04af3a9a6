package dev.midtick.sample.web;

import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;

/** A button that acts for as long as a finger, the mouse or a key holds it down. */
final class HoldButton {
  private HoldButton() {}

  static void bind(Widget button, Consumer<Boolean> setHeld) {
    button.on("pointerdown", event -> setHeld.accept(true));
    button.on(
        "keydown",
        (KeyboardEvent event) -> {
          if (activates(event)) {
            setHeld.accept(true);
          }
        });
    button.on(
        "keyup",
        (KeyboardEvent event) -> {
          if (activates(event)) {
            setHeld.accept(false);
          }
        });
    for (String end : List.of("pointerup", "pointercancel", "blur")) {
      button.on(end, event -> setHeld.accept(false));
    }
    // Captured, the release arrives wherever it happens.
    button.on("pointerdown", (PointerEvent event) -> event.captureBy(button.element()));
    // A long touch would open a menu.
    button.on("contextmenu", Event::preventDefault);
  }

  private static boolean activates(KeyboardEvent event) {
    return event.getKey().equals(" ") || event.getKey().equals("Enter");
  }
}
