package dev.midtick.sample.paint;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Hue;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.game.WorldOps;
import dev.midtick.sample.play.Colours;
import dev.midtick.sample.play.Command;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.play.Stage;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenTest {
  private final Stage stage = new Stage(new Game(new Settings(7, false), Mode.RENDER_TICK, 4));

  @ParameterizedTest
  @CsvSource({"FIXED, 195", "INTERPOLATE, 240", "RENDER_TICK, 165", "LOOK_AHEAD, 165"})
  void cursorOnTheShipAimsAtWhereTheModeShowsIt(Mode mode, double y) {
    stage.focus().loop().setMode(mode);
    stage.set(Action.UP, true);
    stage.update(0.25);
    stage.update(0.1);
    Screen wide = new Screen(1600, 800);
    Point ship = find(paint(wide), Colours.of(Hue.PLAYER));
    assertThat(wide.toArena(ship, stage).distance(new Point2D.Double(480, y))).isLessThan(4.0);
  }

  @Test
  void onionSkinShowsThePreviousTickBehindTheCurrentAndChangesNothing() {
    stage.run(Command.ONION_SKIN);
    stage.set(Action.UP, true);
    stage.update(0.25);
    long before = new WorldOps().checksum(stage.focus().loop().state());
    Screen screen = new Screen(Screen.WIDTH, Screen.HEIGHT);
    BufferedImage image = paint(screen);
    assertThat(screen.toArena(find(image, Colours.PREVIOUS_TICK), stage).getY())
        .isWithin(6)
        .of(270);
    assertThat(screen.toArena(find(image, Colours.CURRENT_TICK), stage).getY()).isWithin(6).of(195);
    assertThat(new WorldOps().checksum(stage.focus().loop().state())).isEqualTo(before);
  }

  private BufferedImage paint(Screen screen) {
    BufferedImage image =
        new BufferedImage(screen.width(), screen.height(), BufferedImage.TYPE_INT_RGB);
    screen.paint(image.createGraphics(), stage);
    return image;
  }

  /** Returns the centre of a colour's pixels in the middle of the picture. */
  private static Point find(BufferedImage image, int rgb) {
    int width = image.getWidth();
    int[] found =
        IntStream.range(0, width * image.getHeight())
            .filter(i -> Math.abs(i % width - width / 2) < 40 && i / width > 100)
            .filter(i -> (image.getRGB(i % width, i / width) & 0xffffff) == rgb)
            .toArray();
    assertThat(found).isNotEmpty();
    return new Point(
        IntStream.of(found).map(i -> i % width).sum() / found.length,
        IntStream.of(found).map(i -> i / width).sum() / found.length);
  }
}
