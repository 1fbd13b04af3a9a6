package dev.midtick.benchmarks;

import dev.midtick.benchmarks.speed.Timer;

/** How long a run takes. */
enum Form {
  /** Only the contenders that a target names, and the smaller compilation. */
  QUICK(1, 4, 150, 1),
  STANDARD(1, 5, 250, 2),
  LONG(3, 5, 1000, 5);

  private final int forks;
  private final int iterations;
  private final int millis;
  final int compilations;

  Form(int forks, int iterations, int millis, int compilations) {
    this.forks = forks;
    this.iterations = iterations;
    this.millis = millis;
    this.compilations = compilations;
  }

  Timer timer() {
    return new Timer(forks, iterations, millis);
  }
}
