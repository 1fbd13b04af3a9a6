package dev.midtick.sample.play;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;

/** Where one mode has shown the ship over the last few seconds, and where it was due. */
public final class Trace {
  /** How much game time a trace covers. */
  public static final double SECONDS = Autopilot.PERIOD;

  private final Deque<Sample> samples = new ArrayDeque<>();

  Trace(Sample first) {
    samples.add(first);
  }

  /** Returns one sample per frame, oldest first. */
  public Iterable<Sample> samples() {
    return Collections.unmodifiableCollection(samples);
  }

  /** Returns the latest frame's sample. */
  public Sample latest() {
    return samples.getLast();
  }

  /** Returns the furthest that the picture was from where the ship was due. */
  public double largestGap() {
    return samples.stream().mapToDouble(s -> s.shown().distanceTo(s.due())).max().orElse(0);
  }

  /** Returns the furthest that the picture moved from one frame to the next. */
  public double largestStep() {
    double largest = 0;
    Point before = samples.getFirst().shown();
    for (Sample sample : samples) {
      largest = Math.max(largest, sample.shown().distanceTo(before));
      before = sample.shown();
    }
    return largest;
  }

  void add(Sample sample) {
    while (!samples.isEmpty() && latest().time() >= sample.time()) {
      samples.removeLast();
    }
    samples.add(sample);
    while (samples.getFirst().time() <= sample.time() - SECONDS) {
      samples.removeFirst();
    }
  }

  /** A place in the arena. */
  public record Point(float x, float y) {
    /** Returns the length of the straight line to another place. */
    public double distanceTo(Point other) {
      return Math.hypot(x - other.x, y - other.y);
    }
  }

  /** One frame: the game time, where the ship was drawn, and where it is at that very time. */
  public record Sample(double time, Point shown, Point due) {}
}
