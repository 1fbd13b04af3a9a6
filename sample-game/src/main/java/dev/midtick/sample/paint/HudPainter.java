package dev.midtick.sample.paint;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Hue;
import dev.midtick.sample.game.World;
import dev.midtick.sample.play.Colours;
import dev.midtick.sample.play.Comparison;
import dev.midtick.sample.play.Notice;
import dev.midtick.sample.play.OnlineGame;
import dev.midtick.sample.play.Stage;
import dev.midtick.sample.play.TradeOff;
import dev.midtick.sample.play.Viewer;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Draws what surrounds the game: the mode and rates above, the input and the keys below. */
final class HudPainter {
  private static final double RIGHT = Screen.WIDTH - Screen.MARGIN;
  private static final double HINT_GAP = 16;
  private static final List<String> CAPS = List.of("W", "A", "S", "D", "dash", "fire");
  private static final List<String> HINTS =
      List.of(
          "Space, double tap:dash",
          "←→:mode",
          "↑↓:tick rate",
          "Tab:compare",
          "R:slow",
          "F:onion skin",
          "P:pause",
          ". :step",
          "Backspace:rewind",
          "F5:save",
          "F9:load",
          "F8:clip",
          "Esc:quit");

  private static final List<String> MATCH_HINTS =
      List.of("Space, double tap:dash", "←→:mode", "F:onion skin", "Esc:leave");

  private HudPainter() {}

  static void paintHeader(Pen pen, Stage stage) {
    GameLoop<World> loop = stage.focus().loop();
    String title;
    String line;
    Color colour = Pen.BRIGHT;
    if (stage.comparison() == null) {
      Mode mode = loop.mode();
      title = mode.name();
      line = TradeOff.of(mode).line();
      colour = new Color(Colours.of(mode));
    } else {
      title = "One game, the same keys, six modes";
      line = "The white ring is where the ship should be now. The plots show its x against time.";
    }
    double x = pen.text(title, Screen.MARGIN, 30, Pen.TITLE, colour);
    pen.text(stage.status(), x + 18, 30, Pen.LABEL, Pen.colour(Hue.SHOT));
    pen.text(line, Screen.MARGIN, 52, Pen.BODY, Pen.DIM);
    String ticks = loop.tickRate() + (loop.tickRate() == 1 ? " tick/s" : " ticks/s");
    boolean unused = stage.comparison() == null && loop.mode() == Mode.VARIABLE;
    pen.textRight(unused ? "1 tick/frame" : ticks, RIGHT, 30, Pen.TITLE, Pen.BRIGHT);
    pen.textRight(stage.frameRate() + " frames/s", RIGHT, 52, Pen.BODY, Pen.DIM);
  }

  static void paintFooter(Pen screen, Stage stage) {
    Pen pen = screen.at(0, Screen.BOTTOM + 12, 1);
    Viewer viewer = stage.viewer();
    if (viewer != null) {
      paintButtons(pen, "tick input", Screen.MARGIN, stage.focus()::heldInLastTick);
      TimelinePainter.paint(pen, viewer);
      paintHints(pen, TimelinePainter.HINTS);
      return;
    }
    double x = paintButtons(pen, "frame input", Screen.MARGIN, a -> stage.isHeld(a) ? 1 : 0);
    x = paintButtons(pen, "tick input", x + 24, stage.focus()::heldInLastTick);

    double alpha = stage.focus().loop().alpha();
    pen.text(String.format(Locale.ROOT, "alpha %.2f", alpha), x + 24, 16, Pen.SMALL, Pen.DIM);
    paintGauge(pen, x + 98, 100, alpha);

    Comparison comparison = stage.comparison();
    boolean scripted = comparison != null && comparison.isScripted();
    String help = scripted ? "Press WASD to take over" : "WASD moves, the mouse shoots";
    pen.textRight(help, RIGHT, 16, Pen.LABEL, scripted ? Pen.colour(Hue.SHOT) : Pen.DIM);
    OnlineGame online = stage.online();
    paintHints(pen, online == null ? HINTS : MATCH_HINTS);
    if (online != null) {
      paintOverlay(screen, online.overlay());
    }
  }

  /** Lists a match's figures in the arena's lower left corner. */
  private static void paintOverlay(Pen screen, List<String> lines) {
    double height = 19 * lines.size() + 12;
    Pen pen = screen.at(Screen.MARGIN + 10, Screen.BOTTOM - 10 - height, 1);
    pen.fill(Pen.box(0, 0, 170, height), Pen.fade(Pen.SOLID, 0.7));
    for (int i = 0; i < lines.size(); i++) {
      pen.text(lines.get(i), 10, 20 + 19 * i, Pen.BODY, Pen.BRIGHT);
    }
  }

  /** Draws a line over the foot of the arena, shrunk if it would not fit. */
  static void paintNotice(Pen screen, Notice notice) {
    double width = screen.width(notice.text(), Pen.BODY) + 28;
    double scale = Math.min(1, Screen.INNER_WIDTH / width);
    Pen pen = screen.at(Screen.WIDTH / 2.0, Screen.BOTTOM - 44, scale);
    Color colour = notice.isFailure() ? Pen.colour(Hue.CHARGER) : Pen.BRIGHT;
    pen.fill(Pen.box(-width / 2, 0, width, 30), Pen.SOLID);
    pen.textCentred(notice.text(), 0, 20, Pen.BODY, colour);
  }

  /** Lists the keys in a row, and shrinks them if the fonts here are too wide for it. */
  private static void paintHints(Pen footer, List<String> hints) {
    List<String[]> parts = hints.stream().map(hint -> hint.split(":", 2)).toList();
    double width = -HINT_GAP;
    for (String[] part : parts) {
      width += footer.width(part[0], Pen.LABEL) + 5 + footer.width(part[1], Pen.SMALL) + HINT_GAP;
    }
    Pen pen = footer.at(Screen.MARGIN, 48, Math.min(1, Screen.INNER_WIDTH / width));
    double x = 0;
    for (String[] part : parts) {
      x = pen.text(part[0], x, 0, Pen.LABEL, Pen.BRIGHT);
      x = pen.text(part[1], x + 5, 0, Pen.SMALL, Pen.DIM) + HINT_GAP;
    }
  }

  /** Draws a cap per button, filled by how much it was held, and returns where they end. */
  private static double paintButtons(
      Pen pen, String label, double left, ToDoubleFunction<Action> held) {
    double x = pen.text(label, left, 16, Pen.SMALL, Pen.DIM) + 8;
    for (int i = 0; i < CAPS.size(); i++) {
      double width = CAPS.get(i).length() == 1 ? 24 : 40;
      paintGauge(pen, x, width, held.applyAsDouble(Stage.BUTTONS.get(i)));
      pen.textCentred(CAPS.get(i), x + width / 2, 16, Pen.SMALL, Pen.BRIGHT);
      x += width + 3;
    }
    return x;
  }

  private static void paintGauge(Pen pen, double x, double width, double part) {
    pen.fill(Pen.box(x, 0, width, 23), Pen.GRID);
    pen.fill(Pen.box(x, 0, width * part, 23), Pen.fade(Pen.colour(Hue.PLAYER), 0.6));
  }
}
