package dev.midtick.benchmarks.feel;

import dev.midtick.GameLoop;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import java.util.ArrayList;
import java.util.List;

/** Runs a loop with its default settings on a simulated display, and notes where it draws. */
final class Display {
  private final TickInput<Key> input = TickInput.of(Key.class);
  private final Setup setup;
  private final GameLoop<Runner> loop;
  private final List<Frame> frames = new ArrayList<>();

  private enum Key {
    RIGHT
  }

  /** One picture: when it was shown, in seconds, and where the runner was in it. */
  record Frame(double time, double x) {}

  private Display(Setup setup) {
    this.setup = setup;
    loop =
        GameLoop.builder(new RunnerOps(), new Runner(), this::tick)
            .mode(setup.mode())
            .tickRate(setup.tickRate())
            .input(input)
            .build();
  }

  /** Plays from time 0 to {@code end}, with the key down between two times. */
  static List<Frame> play(Setup setup, double press, double release, double end) {
    Display display = new Display(setup);
    for (int frame = 1; frame <= end * setup.displayRate(); frame++) {
      double time = (double) frame / setup.displayRate();
      // As in a real game, the loop hears of a key only at the next frame.
      display.input.set(Key.RIGHT, time >= press && time < release);
      display.loop.update(1.0 / setup.displayRate());
      display.loop.render(runner -> display.frames.add(new Frame(time, runner.x)));
    }
    return display.frames;
  }

  private void tick(Runner runner, Tick tick) {
    float whileDown = input.isDown(Key.RIGHT) ? tick.dt() : 0;
    runner.x += Runner.SPEED * (setup.byHeldSeconds() ? input.heldSeconds(Key.RIGHT) : whileDown);
  }
}
