package dev.midtick.benchmarks.feel;

import dev.midtick.benchmarks.feel.Display.Frame;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;

/**
 * What a player sees of one setup, over many presses of a key.
 *
 * @param delay the mean seconds from a press to the first picture that has moved
 * @param lag the mean seconds by which steady motion trails a game with a variable timestep
 * @param unevenness the most by which a step of steady motion is off, as a share of a normal step
 * @param jump the longest step at a press or a release, in pixels, forwards or back
 * @param recoil the longest step back, in pixels
 * @param effect the seconds from a press to the frame that plays its effect
 * @param guardedSound the same for a sound that waits for the real tick
 */
record Feel(
    double delay,
    double lag,
    double unevenness,
    double jump,
    double recoil,
    DoubleSummaryStatistics effect,
    DoubleSummaryStatistics guardedSound) {
  /** A prime, so that the presses fall evenly within frames, and one in each frame of a cycle. */
  private static final int PRESSES = 73;

  /** Seconds in which every tick rate and display rate measured here come round together. */
  private static final double CYCLE = 0.5;

  /** Seconds after a key change by which ticks and correction have settled. */
  private static final double SETTLE = 0.5;

  private static final double STILL = 1e-6;

  static Feel of(Setup setup) {
    DoubleSummaryStatistics delays = new DoubleSummaryStatistics();
    DoubleSummaryStatistics lags = new DoubleSummaryStatistics();
    DoubleSummaryStatistics steady = new DoubleSummaryStatistics();
    DoubleSummaryStatistics changing = new DoubleSummaryStatistics();
    DoubleSummaryStatistics effect = new DoubleSummaryStatistics();
    DoubleSummaryStatistics guardedSound = new DoubleSummaryStatistics();
    for (int i = 0; i < PRESSES; i++) {
      double press = 0.1 + CYCLE * (i + 0.5) / PRESSES;
      double release = press + SETTLE + CYCLE;
      List<Frame> frames = Display.play(setup, press, release, release + SETTLE);
      delays.accept(firstTime(frames, frame -> frame.x() > STILL) - press);
      effect.accept(firstTime(frames, frame -> frame.effects() > 0) - press);
      guardedSound.accept(firstTime(frames, frame -> frame.guardedSounds() > 0) - press);
      // Input counts from the start of the frame that it comes in.
      double start = (Math.ceil(press * setup.displayRate()) - 1) / setup.displayRate();
      for (int f = 1; f < frames.size(); f++) {
        Frame frame = frames.get(f);
        double step = frame.x() - frames.get(f - 1).x();
        if (frame.time() > press + SETTLE && frame.time() < release) {
          steady.accept(step / setup.normalStep() - 1);
          lags.accept(frame.time() - start - frame.x() / Runner.SPEED);
        } else {
          changing.accept(step);
        }
      }
    }
    return new Feel(
        delays.getAverage(),
        lags.getAverage(),
        largest(steady),
        largest(changing),
        Math.max(0, -changing.getMin()),
        effect,
        guardedSound);
  }

  private static double firstTime(List<Frame> frames, Predicate<Frame> wanted) {
    return frames.stream().filter(wanted).findFirst().orElseThrow().time();
  }

  private static double largest(DoubleSummaryStatistics values) {
    return Math.max(values.getMax(), -values.getMin());
  }
}
