package dev.midtick.sample.terminal;

import static com.google.common.truth.Truth.assertThat;

import com.googlecode.lanterna.graphics.BasicTextImage;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.midtick.Mode;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.play.Stage;
import dev.midtick.sample.play.TradeOff;
import org.junit.jupiter.api.Test;

class TextPainterTest {
  private final Stage stage = new Stage(new Game(new Settings(7, false), Mode.RENDER_TICK, 30));
  private final TerminalKeys keys = new TerminalKeys(stage);

  @Test
  void everyModesLineFitsEightyColumns() {
    for (Mode mode : Mode.values()) {
      stage.focus().loop().setMode(mode);
      assertThat(paint(80, 24)).contains(TradeOff.of(mode).line());
    }
  }

  @Test
  void bothViewsDrawAtAnySizeOrAskForRoom() {
    for (int view = 0; view < 2; view++) {
      for (int columns : new int[] {11, 39, 40, 81, 300}) {
        for (int rows : new int[] {1, 11, 12, 17, 25, 90}) {
          boolean fits = columns >= 40 && rows >= 12;
          assertThat(paint(columns, rows)).startsWith(fits ? "RENDER_TICK" : "Needs 40x12");
        }
      }
      keys.press(new KeyStroke(KeyType.Tab), 0);
    }
  }

  @Test
  void diagonalKeyShowsAsTwoDirections() {
    keys.press(new KeyStroke('e', false, false), 0);
    keys.apply(0);
    assertThat(paint(80, 24)).contains("frame W··D·");
  }

  @Test
  void controlCQuitsAndPlainCDoesNot() {
    keys.press(new KeyStroke('c', false, false), 0);
    assertThat(keys.wantsToQuit()).isFalse();
    keys.press(new KeyStroke('c', true, false), 0);
    assertThat(keys.wantsToQuit()).isTrue();
  }

  @Test
  void aNoticeIsWrappedToFit() {
    keys.press(new KeyStroke(KeyType.Tab), 0);
    for (KeyType key : new KeyType[] {KeyType.F5, KeyType.F8, KeyType.F9}) {
      assertThat(paint(40, 12)).doesNotContain("Tab first");
      keys.press(new KeyStroke(key), 0);
      assertThat(paint(40, 12))
          .containsMatch("(?s)Saves and clips are of the main game.*Tab first");
      for (int frame = 0; frame < 33; frame++) {
        stage.update(0.25);
      }
    }
  }

  private String paint(int columns, int rows) {
    BasicTextImage image = new BasicTextImage(columns, rows);
    new TextPainter(image.newTextGraphics()).paint(stage);
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        text.append(image.getCharacterAt(column, row).getCharacterString());
      }
      text.append('\n');
    }
    return text.toString();
  }
}
