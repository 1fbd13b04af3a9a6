package dev.midtick.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.StateOps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A game, judged by a run with no Midtick in it. It ticks 20 times a second on a 144 Hz display.
 *
 * @param start returns a new game, having reset whatever static state that uses
 * @param describe returns all of the true state that matters, as a value with {@code equals}
 */
public record PlainRun<T>(
    StateOps<T> ops, Supplier<T> start, Rules<T> rules, Function<T, Object> describe) {
  private static final int RATE = 20;
  private static final int REWOUND = 37;

  /** One tick. */
  public interface Rules<T> {
    void tick(T state, float dt);
  }

  /** Fails unless every fixed-step mode, a rewind and a replay end as the plain run does. */
  public void assertEqualAfter(int ticks, Path directory) throws IOException {
    T plain = start.get();
    for (int tick = 0; tick < ticks; tick++) {
      rules.tick(plain, 1f / RATE);
    }
    Object expected = describe.apply(plain);
    assertThat(describe.apply(start.get())).isNotEqualTo(expected);

    for (Mode mode : EnumSet.complementOf(EnumSet.of(Mode.VARIABLE))) {
      Path file = directory.resolve(mode + ".replay");
      GameLoop<T> loop = loop(mode).build();
      Recording recording = loop.record(file, "");
      play(loop, ticks);
      recording.close();
      assertWithMessage("%s", mode).that(describe.apply(loop.state())).isEqualTo(expected);

      loop = loop(Mode.FIXED).build();
      assertWithMessage("replay of %s", mode).that(loop.verify(Replay.read(file))).isEmpty();
      assertWithMessage("replay of %s", mode)
          .that(describe.apply(loop.state()))
          .isEqualTo(expected);

      loop = loop(mode).history(REWOUND).build();
      for (int until = 50; until < ticks; until += 50) {
        play(loop, until);
        loop.rewind(REWOUND);
      }
      play(loop, ticks);
      assertWithMessage("%s, rewound", mode).that(describe.apply(loop.state())).isEqualTo(expected);
    }
  }

  /** Starts a loop over a new game. */
  public GameLoop.Builder<T> loop(Mode mode) {
    return GameLoop.builder(ops, start.get(), (state, tick) -> rules.tick(state, tick.dt()))
        .tickRate(RATE)
        .mode(mode);
  }

  /** Runs frames until the loop has done this many ticks. */
  public static void play(GameLoop<?> loop, int ticks) {
    while (loop.tickCount() < ticks) {
      loop.update(1.0 / 144);
      loop.render(state -> {});
    }
  }
}
