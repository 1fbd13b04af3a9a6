package dev.midtick.benchmarks.state;

import java.util.Random;

/** An actor with no references. */
final class Crate extends Actor {
  private static final long serialVersionUID = 1;

  private int coins;

  @Override
  Actor blank() {
    return new Crate();
  }

  @Override
  void move() {
    super.move();
    coins++;
  }

  @Override
  void aim(Battle battle, Random random) {}

  @Override
  void setOwn(Actor source, Battle battle) {
    coins = ((Crate) source).coins;
  }

  @Override
  long digestOwn(long hash) {
    return Numbers.mix(hash, coins);
  }
}
