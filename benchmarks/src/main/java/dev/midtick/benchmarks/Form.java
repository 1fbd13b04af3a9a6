package dev.midtick.benchmarks;

import dev.midtick.benchmarks.ratio.Race;
import dev.midtick.benchmarks.speed.Timer;

/** How long a run takes. */
enum Form {
  /** Only the contenders that a target names, and the smaller compilation. */
  QUICK(1, 8, 3, 150, 1),
  STANDARD(1, 5, 4, 200, 2),
  LONG(3, 5, 5, 1000, 5);

  private final int forks;
  private final int warmups;
  private final int iterations;
  private final int millis;
  final int compilations;

  Form(int forks, int warmups, int iterations, int millis, int compilations) {
    this.forks = forks;
    this.warmups = warmups;
    this.iterations = iterations;
    this.millis = millis;
    this.compilations = compilations;
  }

  Race race() {
    return new Race(forks * millis);
  }

  Timer timer() {
    return new Timer(forks, warmups, iterations, millis);
  }
}
