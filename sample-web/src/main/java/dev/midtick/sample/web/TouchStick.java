package dev.midtick.sample.web;

import dev.midtick.sample.game.Action;
import java.util.EnumSet;
import java.util.Set;
import org.teavm.jso.dom.html.TextRectangle;

/** A joystick wherever a finger lands on the stage. A second finger dashes. */
final class TouchStick {
  /** In CSS pixels. A finger that goes further drags the stick along, so turning stays quick. */
  private static final double REACH = 36;

  private static final double DEAD_ZONE = 10;

  // The cosines at which a direction goes down and up. With one threshold, a trembling finger would
  // tap it twice, which is a dash.
  private static final double PRESS = 0.45;
  private static final double RELEASE = 0.3;

  private static final int KEY = -1;
  private static final int NO_FINGER = -1;

  private final Widget stick = Widget.withId("stick");
  private final Widget knob = Widget.withId("knob");
  private final Set<Action> down = EnumSet.noneOf(Action.class);
  private final Session session;
  private final Widget stage;
  private int finger = NO_FINGER;
  private double centreX;
  private double centreY;

  TouchStick(Session session, Widget stage) {
    this.session = session;
    this.stage = stage;
  }

  void listen() {
    stage.on("pointerdown", this::land);
    stage.on("pointermove", this::move);
    stage.on("pointerup", this::lift);
    stage.on("pointercancel", this::lift);
    HoldButton.bind(Widget.withId("dash"), held -> session.set(Action.DASH, KEY, held));
  }

  /** Forgets the finger, whose lifting may not be reported. */
  void release() {
    finger = NO_FINGER;
    steer(0, 0);
    stick.setFlag("hidden", true);
  }

  private void land(PointerEvent event) {
    if (event.getPointerType().equals("mouse") || event.within("button") != null) {
      return;
    }
    if (finger == NO_FINGER) {
      finger = event.getPointerId();
      centreX = event.getClientX();
      centreY = event.getClientY();
      event.captureBy(stage.element());
      move(event);
    } else {
      session.set(Action.DASH, KEY, true);
      session.set(Action.DASH, KEY, false);
    }
  }

  private void move(PointerEvent event) {
    if (event.getPointerId() != finger) {
      return;
    }
    double dx = event.getClientX() - centreX;
    double dy = event.getClientY() - centreY;
    double kept = REACH / Math.max(REACH, Math.hypot(dx, dy));
    centreX += dx * (1 - kept);
    centreY += dy * (1 - kept);
    steer(dx, dy);
    TextRectangle box = stage.element().getBoundingClientRect();
    stick.set("style", place("", centreX - box.getLeft(), centreY - box.getTop()));
    knob.set("style", place("margin-", dx * kept, dy * kept));
    stick.setFlag("hidden", false);
  }

  private static String place(String prefix, double x, double y) {
    return prefix + "left:" + Math.round(x) + "px;" + prefix + "top:" + Math.round(y) + "px";
  }

  private void lift(PointerEvent event) {
    if (event.getPointerId() == finger) {
      release();
    }
  }

  private void steer(double dx, double dy) {
    double length = Math.hypot(dx, dy);
    double deadZone = down.isEmpty() ? DEAD_ZONE : DEAD_ZONE / 2;
    double unit = length < deadZone ? 0 : 1 / length;
    hold(Action.RIGHT, dx * unit);
    hold(Action.LEFT, -dx * unit);
    hold(Action.DOWN, dy * unit);
    hold(Action.UP, -dy * unit);
  }

  private void hold(Action direction, double cosine) {
    boolean held = cosine > (down.contains(direction) ? RELEASE : PRESS);
    if (held ? down.add(direction) : down.remove(direction)) {
      session.set(direction, KEY, held);
    }
  }
}
