package dev.midtick.sample.terminal;

import com.googlecode.lanterna.TerminalTextUtils;
import com.googlecode.lanterna.graphics.TextGraphics;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Hue;
import dev.midtick.sample.game.Player;
import dev.midtick.sample.game.World;
import dev.midtick.sample.play.Colours;
import dev.midtick.sample.play.Comparison;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.play.Notice;
import dev.midtick.sample.play.OnlineGame;
import dev.midtick.sample.play.Stage;
import dev.midtick.sample.play.Trace.Sample;
import dev.midtick.sample.play.TradeOff;
import dev.midtick.sample.play.Viewer;
import java.util.Locale;
import java.util.function.Predicate;

/** Draws one frame in character cells. What does not fit is cut off. */
final class TextPainter {
  private static final int MIN_COLUMNS = 40;
  private static final int MIN_ROWS = 12;
  private static final int HEADER = 2;
  private static final int FOOTER = 3;
  private static final int PAGE = 0x080808;
  private static final int DIM = 0x9e9e9e;
  private static final int BRIGHT = 0xeeeeee;

  private final TextGraphics text;
  private final int columns;
  private final int rows;

  TextPainter(TextGraphics text) {
    this.text = text;
    columns = text.getSize().getColumns();
    rows = text.getSize().getRows();
  }

  void paint(Stage stage) {
    text.setBackgroundColor(PixelGrid.colour(PAGE)).fill(' ');
    if (columns < MIN_COLUMNS || rows < MIN_ROWS) {
      write(0, 0, "Needs " + MIN_COLUMNS + "x" + MIN_ROWS, BRIGHT);
      return;
    }
    GameLoop<World> loop = stage.focus().loop();
    Comparison comparison = stage.comparison();
    if (comparison == null) {
      paintGame(stage.focus(), stage.showsOnionSkin());
    } else {
      paintTracks(comparison, loop.mode());
    }
    paintHud(stage, loop);
    Notice notice = stage.files().notice();
    if (notice != null) {
      paintNotice(notice);
    }
  }

  /** Writes over the top of the arena, on as many rows as it takes. */
  private void paintNotice(Notice notice) {
    int colour = notice.isFailure() ? Colours.of(Hue.CHARGER) : BRIGHT;
    int row = HEADER;
    for (String line : TerminalTextUtils.getWordWrappedText(columns - 2, notice.text())) {
      if (row < rows - FOOTER) {
        write(Math.max(0, (columns - line.length()) / 2 - 1), row++, " " + line + " ", colour);
      }
    }
  }

  private void paintGame(Game game, boolean onionSkin) {
    GameLoop<World> loop = game.loop();
    PixelGrid grid = new PixelGrid(loop.state().arena(), columns, rows - HEADER - FOOTER);
    loop.render(grid::paint);
    grid.paint(game.sparks());
    if (onionSkin) {
      loop.renderPrevious(world -> grid.mark(world, Colours.PREVIOUS_TICK));
      grid.mark(loop.state(), Colours.CURRENT_TICK);
    }
    grid.show(text, HEADER);
    if (loop.state().isOver()) {
      String message =
          loop.state().seats() > 1 ? " GAME OVER " : " GAME OVER. Backspace takes that back. ";
      write((columns - message.length()) / 2, rows / 3, message, BRIGHT);
    }
  }

  /** Six arenas would be too coarse to read, so each mode gets one line for the ship's x. */
  private void paintTracks(Comparison comparison, Mode chosen) {
    int spacing = Math.min(3, (rows - HEADER - FOOTER) / Stage.MODES.size());
    int left = spacing == 1 ? 25 : 0;
    for (Mode mode : Stage.MODES) {
      int row = HEADER + Stage.MODES.indexOf(mode) * spacing + (spacing == 3 ? 1 : 0);
      int x = write(0, row, (mode == chosen ? ">" : " ") + mode, BRIGHT);
      if (spacing > 1) {
        write(x + 2, row++, TradeOff.of(mode).verdict(), Colours.of(mode));
      }
      Sample now = comparison.trace(mode).latest();
      float scale = (columns - left) / comparison.game(mode).loop().state().arena().width();
      write(left, row, "·".repeat(columns - left), 0x4e4e4e);
      write(left + Math.round(now.due().x() * scale) - 2, row, "(  )", BRIGHT);
      write(left + Math.round(now.shown().x() * scale) - 1, row, "██", Colours.of(mode));
    }
  }

  private void paintHud(Stage stage, GameLoop<World> loop) {
    int x = write(0, 0, loop.mode().name(), Colours.of(loop.mode()));
    String rates =
        String.format(
            Locale.ROOT,
            "  %d ticks/s  %d frames/s  alpha %.2f  ",
            loop.tickRate(),
            stage.frameRate(),
            loop.alpha());
    write(write(x, 0, rates, BRIGHT), 0, stage.status(), Colours.of(Hue.SHOT));
    write(0, 1, TradeOff.of(loop.mode()).line(), DIM);

    World world = loop.state();
    int row = rows - FOOTER;
    x = paintButtons(0, row, "frame ", stage::isHeld);
    x = paintButtons(x, row, "  tick ", action -> stage.focus().heldInLastTick(action) > 0);
    if (stage.comparison() == null) {
      x =
          write(
              x,
              row,
              "  score " + world.score().points() + " x" + world.score().multiplier(),
              BRIGHT);
      Player ship = stage.focus().ownShip(world);
      if (ship != null) {
        write(x + 2, row, "♥".repeat(ship.health()), Colours.ofSeat(stage.focus().ownSeat()));
      }
    } else {
      write(x, row, "  ( ) is where the ship should be; A and D steer", BRIGHT);
    }
    Viewer viewer = stage.viewer();
    if (viewer != null) {
      paintTimeline(row + 1, viewer);
      return;
    }
    OnlineGame online = stage.online();
    if (online != null) {
      write(0, row + 1, String.join("  ", online.overlay()), BRIGHT);
      write(0, row + 2, "WASD QEZC move  X stop  Space dash  ←→ mode  F onion skin  Esc quit", DIM);
      return;
    }
    write(
        0,
        row + 1,
        "WASD QEZC move  X stop  Space dash  Backspace rewind  F5 save  F9 load  F8 clip",
        DIM);
    write(
        0,
        row + 2,
        "←→ mode  ↑↓ rate  Tab compare  R slow  F onion skin  P pause  . step  Esc quit",
        DIM);
  }

  private void paintTimeline(int row, Viewer viewer) {
    int width = Math.max(10, columns - 36);
    int played = (int) Math.round(width * viewer.progress());
    int x = write(0, row, "█".repeat(played), Colours.of(Hue.PLAYER));
    write(write(x, row, "·".repeat(width - played), DIM) + 1, row, viewer.caption(), BRIGHT);
    write(
        0,
        row + 1,
        "←→ skip 5 s  ↑↓ speed  P pause  . step  Tab mode  F5 save  F8 clip  Esc quit",
        DIM);
  }

  private int paintButtons(int left, int row, String label, Predicate<Action> held) {
    int x = write(left, row, label, DIM);
    String caps = "WASD_";
    for (int i = 0; i < caps.length(); i++) {
      boolean down = held.test(Stage.BUTTONS.get(i));
      x = write(x, row, down ? caps.substring(i, i + 1) : "·", down ? BRIGHT : DIM);
    }
    return x;
  }

  /** Returns the column after the text. */
  private int write(int column, int row, String string, int rgb) {
    text.setForegroundColor(PixelGrid.colour(rgb)).setBackgroundColor(PixelGrid.colour(PAGE));
    text.putString(column, row, string);
    return column + string.length();
  }
}
