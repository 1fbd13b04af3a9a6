package dev.midtick.sample.paint;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.sample.game.Player;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.game.World;
import dev.midtick.sample.scene.Outlines;
import java.awt.Shape;
import org.junit.jupiter.api.Test;

class OutlinesTest {
  @Test
  void theShipPointsWhereItAimsUnderEveryVersionOfTheRules() {
    for (int rules = 1; rules <= Settings.LATEST_RULES; rules++) {
      Player ship = new World(new Settings(7, false, rules)).player();
      double dx = ship.radius() * Math.cos(ship.heading());
      double dy = ship.radius() * Math.sin(ship.heading());

      Shape outline = PenSurface.shape(Outlines.of(ship));

      assertThat(outline.contains(ship.x() + 1.1 * dx, ship.y() + 1.1 * dy)).isTrue();
      assertThat(outline.contains(ship.x() - 0.7 * dx, ship.y() - 0.7 * dy)).isFalse();
    }
  }
}
