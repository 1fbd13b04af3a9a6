package dev.midtick.sample.terminal;

import static com.google.common.truth.Truth.assertThat;

import com.googlecode.lanterna.input.DefaultKeyDecodingProfile;
import com.googlecode.lanterna.input.InputDecoder;
import com.googlecode.lanterna.input.KeyStroke;
import dev.midtick.Mode;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.play.Comparison;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.play.Stage;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import org.junit.jupiter.api.Test;

/** Feeds a terminal's bytes through Lanterna's decoder into a game of 10 ticks a second. */
class TerminalKeysTest {
  private final Game game = new Game(new Settings(7, false), Mode.RENDER_TICK, 10);
  private final Stage stage = new Stage(game);
  private final TerminalKeys keys = new TerminalKeys(stage);
  private final PipedWriter keyboard = new PipedWriter();
  private final InputDecoder decoder;
  private double now;

  TerminalKeysTest() throws IOException {
    decoder = new InputDecoder(new PipedReader(keyboard));
    decoder.addProfile(new DefaultKeyDecodingProfile());
    decoder.addProfile(FocusChange::patterns);
  }

  @Test
  void aKeyTypedTwiceDashes() throws IOException {
    type("w", 15);
    type("w", 15);
    assertThat(hasDashed()).isTrue();
  }

  @Test
  void aKeyTypedTwiceInOneFrameDashes() throws IOException {
    type("ww", 15);
    assertThat(hasDashed()).isTrue();
  }

  @Test
  void repeatsOfAHeldKeyDoNotDash() throws IOException {
    type("w", 25);
    for (int i = 0; i < 10; i++) {
      type("w", 3);
    }
    assertThat(hasDashed()).isFalse();
  }

  @Test
  void keysThatShareADirectionKeepItDown() throws IOException {
    type("q", 3);
    type("w", 3);
    type("e", 3);
    type("w", 11);
    assertThat(stage.isHeld(Action.RIGHT)).isFalse();
    assertThat(game.heldInLastTick(Action.UP)).isWithin(1e-4f).of(1);
    assertThat(hasDashed()).isFalse();
  }

  @Test
  void losingFocusStopsTheShipButNotItsGun() throws IOException {
    type("w\033[I", 1);
    assertThat(stage.isHeld(Action.UP)).isTrue();
    type("\033[O", 20);
    assertThat(game.loop().state().player().y()).isWithin(0.01f).of(267);
    assertThat(stage.isHeld(Action.AUTO_FIRE)).isTrue();
    assertThat(keys.wantsToQuit()).isFalse();
  }

  @Test
  void losingFocusLeavesTheScriptPlaying() throws IOException {
    Comparison comparison = stage.compare(Comparison.TICK_RATE);
    type("\033[O", 1);
    assertThat(comparison.isScripted()).isTrue();
  }

  private boolean hasDashed() {
    return game.loop().state().player().dashCharge() < 1;
  }

  private void type(String text, int framesAfter) throws IOException {
    keyboard.write(text);
    KeyStroke stroke;
    while ((stroke = decoder.getNextCharacter(false)) != null) {
      keys.press(stroke, now);
    }
    for (int i = 0; i < framesAfter; i++) {
      keys.apply(now);
      stage.update(0.01);
      now += 0.01;
    }
  }
}
