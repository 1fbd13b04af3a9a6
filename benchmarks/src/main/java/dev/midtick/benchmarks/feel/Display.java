package dev.midtick.benchmarks.feel;

import dev.midtick.GameLoop;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import java.util.ArrayList;
import java.util.List;

/** Runs a loop with its default settings on a simulated display, and notes what it shows. */
final class Display {
  private final TickInput<Key> input = TickInput.of(Key.class);
  private final Setup setup;
  private final GameLoop<Runner> loop;
  private final List<Frame> frames = new ArrayList<>();
  private int effects;
  private int guardedSounds;

  private enum Key {
    RIGHT
  }

  /**
   * One picture.
   *
   * @param time when it was shown, in seconds
   * @param x where the runner was in it
   * @param effects how often a press has sounded so far through {@link Tick#effect}
   * @param guardedSounds the same, behind {@link Tick#effectsAllowed}
   */
  record Frame(double time, double x, int effects, int guardedSounds) {
    /** Creates a picture with no sound. */
    Frame(double time, double x) {
      this(time, x, 0, 0);
    }
  }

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
      display.loop.render(runner -> display.draw(time, runner));
    }
    return display.frames;
  }

  private void draw(double time, Runner runner) {
    frames.add(new Frame(time, runner.x, effects, guardedSounds));
  }

  private void tick(Runner runner, Tick tick) {
    float whileDown = input.isDown(Key.RIGHT) ? tick.dt() : 0;
    runner.x += Runner.SPEED * (setup.byHeldSeconds() ? input.heldSeconds(Key.RIGHT) : whileDown);
    if (input.wasPressed(Key.RIGHT)) {
      tick.effect(Key.RIGHT, key -> effects++);
      if (Tick.effectsAllowed()) {
        guardedSounds++;
      }
    }
  }
}
