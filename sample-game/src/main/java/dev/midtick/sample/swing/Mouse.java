package dev.midtick.sample.swing;

import dev.midtick.sample.game.Action;
import dev.midtick.sample.paint.Screen;
import dev.midtick.sample.play.Stage;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;

/** Aims at the cursor, and shoots while the main button is down. */
final class Mouse extends MouseAdapter {
  private final Stage stage;
  private Point cursor = new Point(Screen.WIDTH / 2, 0);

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
  }

  @Override
  public void mousePressed(MouseEvent event) {
    trigger(event, true);
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    trigger(event, false);
  }

  private void trigger(MouseEvent event, boolean down) {
    mouseMoved(event);
    if (event.getButton() == MouseEvent.BUTTON1) {
      stage.set(Action.FIRE, down);
    }
  }
}
