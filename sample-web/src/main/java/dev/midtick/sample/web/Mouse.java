package dev.midtick.sample.web;

import dev.midtick.sample.game.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;

/** Shoots at the cursor while the left button is held on an arena, and dashes by the right. */
final class Mouse {
  private static final int LEFT = 1;
  private static final int RIGHT = 2;

  private final Session session;

  /** The arena that a button went down on, while any is down. */
  private @Nullable HTMLElement arena;

  Mouse(Session session) {
    this.session = session;
  }

  void listen(Widget stage) {
    stage.on("contextmenu", Event::preventDefault);
    stage.on(
        "pointerdown",
        (PointerEvent event) -> {
          if (event.getPointerType().equals("mouse")) {
            arena = event.within(".arena");
          }
        });
    // A second button's press and release come as moves.
    for (String name : List.of("pointerdown", "pointermove", "pointerup", "pointercancel")) {
      Window.current().addEventListener(name, (PointerEvent event) -> follow(event));
    }
  }

  private void follow(PointerEvent event) {
    if (arena == null || !event.getPointerType().equals("mouse")) {
      return;
    }
    int buttons = event.getButtons();
    if ((buttons & LEFT) == 0) {
      session.stopAiming();
    } else {
      TextRectangle box = arena.getBoundingClientRect();
      session.shootAt(
          (double) (event.getClientX() - box.getLeft()) / Math.max(1, box.getWidth()),
          (double) (event.getClientY() - box.getTop()) / Math.max(1, box.getHeight()));
    }
    session.set(Action.DASH, RIGHT, (buttons & RIGHT) != 0);
    if (buttons == 0) {
      arena = null;
    }
  }
}
