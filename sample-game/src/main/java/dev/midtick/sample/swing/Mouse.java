package dev.midtick.sample.swing;

import dev.midtick.sample.game.Action;
import dev.midtick.sample.paint.Screen;
import dev.midtick.sample.play.Stage;
import dev.midtick.sample.play.Viewer;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.Map;

/**
 * Aims at the cursor, shoots by the left button and dashes by the right. Drags a replay's timeline.
 */
final class Mouse extends MouseAdapter {
  private static final Map<Integer, Action> ACTIONS =
      Map.of(MouseEvent.BUTTON1, Action.FIRE, MouseEvent.BUTTON3, Action.DASH);

  private final Stage stage;
  private Point cursor = new Point(Screen.WIDTH / 2, 0);
  private boolean onTimeline;

  Mouse(Stage stage) {
    this.stage = stage;
  }

  /** Called each frame, since a resize or another view moves the arena under a still cursor. */
  void aim(Screen screen) {
    Point2D target = screen.toArena(cursor, stage);
    stage.aim((float) target.getX(), (float) target.getY());
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    cursor = event.getPoint();
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    mouseMoved(event);
    scrub(event);
  }

  @Override
  public void mousePressed(MouseEvent event) {
    trigger(event, true);
    onTimeline = screenOf(event).isOnTimeline(cursor);
    scrub(event);
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    trigger(event, false);
  }

  private void scrub(MouseEvent event) {
    Viewer viewer = stage.viewer();
    if (viewer != null && onTimeline) {
      viewer.seekTo(screenOf(event).toProgress(cursor));
    }
  }

  private static Screen screenOf(MouseEvent event) {
    return new Screen(event.getComponent().getWidth(), event.getComponent().getHeight());
  }

  private void trigger(MouseEvent event, boolean down) {
    mouseMoved(event);
    Action action = ACTIONS.get(event.getButton());
    if (action != null) {
      // A press carries the axes of its moment, so they go first.
      aim(screenOf(event));
      // Key codes are positive, so a button cannot be taken for a key.
      stage.set(action, -event.getButton(), down);
    }
  }
}
