package stars;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static stars.Components.FALL;
import static stars.Components.PLACE;

import com.badlogic.ashley.core.Entity;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.TickInput;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Plays the game with frame times that the test chooses. The rules need no window. */
class WorldTest {
  private static GameLoop<World> play(Mode mode, int ticks) {
    GameLoop<World> loop = StarsGame.newLoop(new World(1), TickInput.of(Action.class));
    loop.setMode(mode);
    while (loop.tickCount() < ticks) {
      loop.update(1.0 / 80);
      loop.render(drawn -> {});
    }
    return loop;
  }

  @Test
  void starIsDrawnBetweenItsLastTwoPlaces() {
    GameLoop<World> loop = play(Mode.INTERPOLATE, 20);
    loop.update(0.025);
    Entity star = loop.state().falling.first();
    float halfATickAgo = PLACE.get(star).position.y + FALL.get(star).speed * 0.025f;

    loop.render(drawn -> assertEquals(halfATickAgo, PLACE.get(star).position.y, 0.01));
  }

  @Test
  void predictionAndRewindLeaveNoTrace() {
    World expected = play(Mode.FIXED, 400).state();
    assertTrue(expected.score > 0, "a star was caught");
    GameLoop<World> loop = play(Mode.RENDER_TICK, 440);

    loop.rewind(40);

    assertEquals(List.of(), new WorldOps().diff(expected, loop.state()));
  }
}
