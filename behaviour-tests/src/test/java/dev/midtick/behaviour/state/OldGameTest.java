package dev.midtick.behaviour.state;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.GameLoop;
import dev.midtick.LerpOps;
import dev.midtick.Mode;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import dev.midtick.annotation.Shared;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** State as old games have it: statics, anonymous classes, and fields that nothing can save. */
class OldGameTest {
  static class Sprite {
    @Interpolate private float x;
    Thread animator;

    void move() {
      x += 10;
    }
  }

  @SuppressWarnings("serial")
  static final class Layer extends ArrayList<Sprite> {}

  @GameState(interpolateOnly = true)
  static final class Board extends Thread {
    final Layer layer = new Layer();
    final HashMap<String, Sprite[]> rows = new HashMap<>();
    Object held = new Sprite();
    Sprite boss = new Sprite() {};
    final Sprite loose = new Sprite();
    @Shared Sprite backdrop = new Sprite();

    List<Sprite> all() {
      return List.of(layer.get(0), rows.get("top")[0], (Sprite) held, boss, loose, backdrop);
    }
  }

  private static <T> GameLoop.Builder<T> slow(LerpOps<T> ops, T state, Consumer<T> tick) {
    return GameLoop.builder(ops, state, (s, unused) -> tick.accept(s))
        .tickRate(10)
        .jitterTolerance(Duration.ZERO);
  }

  @Test
  void interpolateOnlyFindsEveryMoverThatIsNotShared() {
    Board board = new Board();
    board.layer.add(new Sprite());
    board.rows.put("top", new Sprite[] {new Sprite(), null});
    GameLoop<Board> loop =
        slow(new OldGameTest_BoardOps(), board, b -> b.all().forEach(Sprite::move)).build();
    List<Float> drawn = new ArrayList<>();

    loop.update(0.15);
    loop.render(b -> b.all().forEach(sprite -> drawn.add(sprite.x)));

    assertThat(drawn).containsExactly(5f, 5f, 5f, 5f, 5f, 10f).inOrder();
    assertThat(loop.supports(Mode.RENDER_TICK)).isFalse();
  }

  @GameState
  static final class Globals {
    @Interpolate private static float cameraX;
    @GameState static final List<String> LOG = new ArrayList<>();

    static void tick() {
      cameraX += 10;
      LOG.add("tick");
    }
  }

  @Test
  void staticFieldsAreBlendedAndUndone() {
    GameLoop<Globals> loop =
        slow(new OldGameTest_GlobalsOps(), new Globals(), state -> Globals.tick()).build();
    List<Float> drawn = new ArrayList<>();

    loop.update(0.15);
    loop.render(state -> drawn.add(Globals.cameraX));
    loop.setMode(Mode.RENDER_TICK);
    loop.render(state -> drawn.add(Globals.cameraX));

    assertThat(drawn).containsExactly(5f, 20f).inOrder();
    assertThat(Globals.cameraX).isEqualTo(10f);
    assertThat(Globals.LOG).containsExactly("tick");
  }
}
