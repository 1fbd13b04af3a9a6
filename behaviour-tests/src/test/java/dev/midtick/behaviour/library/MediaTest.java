package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Snapshot;
import dev.midtick.annotation.GameState;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.paint.Color;
import javax.sound.midi.Sequencer;
import javax.sound.sampled.Clip;
import javax.swing.ImageIcon;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class MediaTest {
  @GameState
  static class Hero {
    Image look = image();
    BufferedImage[] frames = {image(), image()};
    final List<Image> trail = new ArrayList<>(List.of(image()));
    final Map<String, Clip> sounds = new LinkedHashMap<>();
    Color tint = Color.RED;
    @Nullable ImageIcon icon;
    @Nullable Graphics2D pen;
    @Nullable Sequencer music;
    javafx.scene.image.@Nullable Image portrait;
  }

  private final MediaTest_HeroOps ops = new MediaTest_HeroOps();
  private final Hero hero = new Hero();

  private static BufferedImage image() {
    return new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
  }

  @Test
  void aRestoreBringsBackTheImagesThatWereHeld() {
    Image look = hero.look;
    Image frame = hero.frames[0];
    Image trail = hero.trail.get(0);
    Snapshot<Hero> snapshot = ops.newSnapshot();
    snapshot.capture(hero);

    hero.look = image();
    hero.frames[0] = image();
    hero.trail.set(0, image());
    hero.tint = Color.BLUE;
    snapshot.restore();

    assertThat(hero.look).isSameInstanceAs(look);
    assertThat(hero.frames[0]).isSameInstanceAs(frame);
    assertThat(hero.trail).containsExactly(trail);
    assertThat(hero.tint).isSameInstanceAs(Color.RED);
  }

  @Test
  void aCopyHasItsOwnContainersAndTheSameImages() {
    Hero copy = ops.copy(hero);

    assertThat(copy.look).isSameInstanceAs(hero.look);
    assertThat(copy.frames).isNotSameInstanceAs(hero.frames);
    assertThat(copy.frames).isEqualTo(hero.frames);
    assertThat(copy.trail).isEqualTo(hero.trail);
  }
}
