package dev.midtick.benchmarks.state;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/** An actor that points at another of its kind, so references form cycles. */
final class Soldier extends Actor {
  private static final long serialVersionUID = 1;

  private int health;
  private long score;
  private @Nullable Soldier target;

  @Override
  Actor blank() {
    return new Soldier();
  }

  @Override
  void move() {
    super.move();
    health++;
    score += 3;
  }

  @Override
  void aim(Battle battle, Random random) {
    target = battle.living(target, random);
  }

  @Override
  void setOwn(Actor source, Battle battle) {
    Soldier soldier = (Soldier) source;
    health = soldier.health;
    score = soldier.score;
    Soldier copy = battle.copyOfSoldier(soldier.target);
    if (target != copy) {
      target = copy;
    }
  }

  @Override
  long digestOwn(long hash) {
    return digestLink(Numbers.mix(Numbers.mix(hash, health), (double) score), target);
  }
}
