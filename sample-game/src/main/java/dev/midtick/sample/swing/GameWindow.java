package dev.midtick.sample.swing;

import dev.midtick.sample.paint.Screen;
import dev.midtick.sample.play.FramePacer;
import dev.midtick.sample.play.Stage;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.WindowConstants;

/** Shows a stage in a window. Events, ticks and drawing all happen on Swing's thread. */
public final class GameWindow {
  private final JFrame frame = new JFrame("Midtick");
  private final Stage stage;
  private final JComponent canvas;
  private final Mouse mouse;

  private GameWindow(Stage stage) {
    this.stage = stage;
    mouse = new Mouse(stage);
    canvas =
        new JComponent() {
          private static final long serialVersionUID = 1;

          @Override
          protected void paintComponent(Graphics graphics) {
            new Screen(getWidth(), getHeight()).paint((Graphics2D) graphics, stage);
          }
        };
    canvas.setOpaque(true);
    canvas.setPreferredSize(fittingSize());
    canvas.setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
    canvas.addMouseListener(mouse);
    canvas.addMouseMotionListener(mouse);

    Keyboard keyboard = new Keyboard(stage, frame::dispose);
    frame.addKeyListener(keyboard);
    frame.addFocusListener(keyboard);
    frame.setFocusTraversalKeysEnabled(false);
    frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    frame.setContentPane(canvas);
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
  }

  /** Returns the display's refresh rate, or 60 if it does not say. */
  public static int refreshRate() {
    int rate =
        GraphicsEnvironment.getLocalGraphicsEnvironment()
            .getDefaultScreenDevice()
            .getDisplayMode()
            .getRefreshRate();
    return rate > 0 ? rate : 60;
  }

  /** Opens a window and plays until it is closed. */
  public static void play(Stage stage, int framesPerSecond) {
    GameWindow window = onSwingThread(() -> new GameWindow(stage));
    FramePacer pacer = new FramePacer(framesPerSecond);
    boolean open = true;
    while (open) {
      double seconds = pacer.awaitFrame();
      open = onSwingThread(() -> window.showFrame(seconds));
    }
  }

  private boolean showFrame(double seconds) {
    if (!frame.isDisplayable()) {
      return false;
    }
    mouse.aim(new Screen(canvas.getWidth(), canvas.getHeight()));
    stage.update(seconds);
    canvas.paintImmediately(0, 0, canvas.getWidth(), canvas.getHeight());
    // X11 otherwise holds frames back and shows them in bursts.
    Toolkit.getDefaultToolkit().sync();
    return true;
  }

  private static Dimension fittingSize() {
    Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    double fit = Math.min(room.getWidth() / Screen.WIDTH, (room.getHeight() - 40) / Screen.HEIGHT);
    double scale = Math.min(1, fit);
    return new Dimension((int) (Screen.WIDTH * scale), (int) (Screen.HEIGHT * scale));
  }

  private static <T> T onSwingThread(Supplier<T> task) {
    return CompletableFuture.supplyAsync(task, EventQueue::invokeLater).join();
  }
}
