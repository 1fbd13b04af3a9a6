package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** The second predicted tick of a frame runs only while there may be something to correct. */
class AccumulatedWorkTest {
  private final Cart cart = new Cart();
  private final GameLoop<Cart> loop =
      GameLoop.builder(
              new AccumulatedWorkTest_CartOps(), cart, (state, tick) -> state.roll(tick.dt()))
          .mode(Mode.ACCUMULATED_RENDER_TICK)
          .tickRate(25)
          .jitterTolerance(Duration.ZERO)
          .build();
  private float drawn;

  @GameState
  static final class Cart {
    @Interpolate float x = 100;
    float speed = 30;
    transient float shove;
    transient int ticks;

    void roll(float dt) {
      ticks++;
      x += (speed + shove) * dt;
    }
  }

  /** Runs frames of 10 ms, four to a tick, and returns how many ticks of any kind the last ran. */
  private int frames(int count) {
    for (int frame = 0; frame < count; frame++) {
      cart.ticks = 0;
      loop.updateNanos(10_000_000);
      loop.render(state -> drawn = state.x);
    }
    return cart.ticks;
  }

  @Test
  void steadyMotionNeedsOnePredictedTickBetweenRealOnes() {
    assertThat(frames(42)).isEqualTo(1);
    assertThat(drawn).isWithin(1e-3f).of(100 + 30 * 0.42f);
  }

  @Test
  void smallErrorIsEasedOutAndThenTheSecondTickStops() {
    frames(43);
    // The real tick applies this for 40 ms, and the picture has seen it for 10 ms.
    cart.shove = 1;
    frames(1);
    cart.shove = 0;

    assertThat(cart.x - drawn).isWithin(1e-3f).of(0.03f * (float) Math.exp(-0.2));
    assertThat(frames(2)).isEqualTo(2);
    assertThat(frames(100)).isEqualTo(1);
    assertThat(drawn).isWithin(1e-3f).of(cart.x + 30 * 0.02f);
  }
}
