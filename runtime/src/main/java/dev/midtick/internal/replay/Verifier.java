package dev.midtick.internal.replay;

import dev.midtick.internal.codec.SaveCodec;
import dev.midtick.internal.loop.Engine;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Runs a whole timeline at full speed against all of its checks. */
public final class Verifier {
  private Verifier() {}

  /** Returns the first tick that fails its check. {@code progress} gets the ticks done so far. */
  public static OptionalLong verify(
      Engine<?> engine, Timeline timeline, @Nullable SaveCodec codec, LongConsumer progress) {
    ReplayDriver driver = new ReplayDriver(engine, timeline, codec, true);
    try {
      for (long tick = 0; tick < timeline.tickCount(); tick++) {
        driver.repeat();
        if (driver.differs()) {
          return OptionalLong.of(tick);
        }
        progress.accept(tick + 1);
      }
      return OptionalLong.empty();
    } finally {
      driver.release();
      engine.jumped();
    }
  }
}
