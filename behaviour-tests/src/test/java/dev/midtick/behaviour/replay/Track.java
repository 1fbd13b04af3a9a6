package dev.midtick.behaviour.replay;

import dev.midtick.Tick;
import dev.midtick.TickInput;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.List;
import java.util.Random;

/** A state that depends on every bit that a tick can read. */
@GameState
final class Track {
  @Interpolate float x;
  long digest;
  final Random random = new Random(7);
  int[] ballast = {};

  <A extends Enum<A>> void tick(Tick tick, TickInput<A> input, List<A> actions) {
    fold(tick.number());
    fold(Double.doubleToLongBits(tick.time()));
    fold(Float.floatToIntBits(tick.dt()));
    fold(Double.doubleToLongBits(random.nextGaussian()));
    for (A action : actions) {
      fold(input.isDown(action) ? 1 : 0);
      fold(input.pressCount(action));
      fold(input.wasReleased(action) ? 1 : 0);
      fold(Float.floatToIntBits(input.heldSeconds(action)));
      fold(Float.floatToIntBits(input.axis(action)));
      fold(Float.floatToIntBits(input.delta(action)));
      fold(input.isDownAtEnd(action) ? 1 : 0);
    }
    for (TickInput.Event<A> event : input.events()) {
      fold(actions.indexOf(event.action()));
      fold(event.isPress() ? 1 : 0);
      fold(Float.floatToIntBits(event.seconds()));
      actions.forEach(axis -> fold(Float.floatToIntBits(event.axis(axis))));
    }
    x += 100 * (input.heldSeconds(actions.get(1)) - input.heldSeconds(actions.get(0)));
  }

  private void fold(long value) {
    digest = Long.rotateLeft(digest * 0x9E3779B97F4A7C15L, 29) + value;
  }
}
