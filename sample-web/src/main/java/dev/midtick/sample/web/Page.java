package dev.midtick.sample.web;

import dev.midtick.sample.play.FrameMeter;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Wires the page to a session, and runs a frame whenever the browser is about to draw one. */
public final class Page {
  private final Session session = new Session();
  private final Widget stage = Widget.withId("stage");
  private final Widget counters = Widget.withId("counters");
  private final StageView view = new StageView(session);
  private final Toolbar toolbar = new Toolbar(session);
  private final FileButtons files = new FileButtons(session);
  private final TouchStick stick = new TouchStick(session, stage);
  private final FrameMeter frames = new FrameMeter();

  /** When the last frame began, or NaN if the time since then is not to count. */
  private double lastMillis = Double.NaN;

  private Page() {}

  /** Starts the game. The page's script calls it. */
  public static void main(String[] args) {
    new Page().start();
  }

  private void start() {
    session.compare();
    new Keyboard(session).listen();
    new Mouse(session).listen(stage);
    stick.listen();
    Window.current().addEventListener("blur", event -> letGo());
    HTMLDocument.current()
        .addEventListener(
            "visibilitychange",
            event -> {
              // A hidden tab gets no frames and no releases.
              lastMillis = Double.NaN;
              letGo();
            });
    // After a click, Space and the arrows must steer the ship and not the control.
    Window.current().addEventListener("pointerup", event -> dropFocus());
    Window.requestAnimationFrame(this::frame);
  }

  private void letGo() {
    stick.release();
    session.releaseAll();
  }

  private static void dropFocus() {
    HTMLElement focused = HTMLDocument.current().getActiveElement();
    if (focused != null) {
      focused.blur();
    }
  }

  private void frame(double millis) {
    double seconds = Double.isNaN(lastMillis) ? 0 : Math.max(0, millis - lastMillis) / 1000;
    lastMillis = millis;
    session.update(seconds);
    view.paint();
    toolbar.refresh();
    files.refresh(seconds);
    frames.count(seconds);
    counters.setText("tick " + session.loop().tickCount() + " · " + frames.rate() + " frames/s");
    Window.requestAnimationFrame(this::frame);
  }
}
