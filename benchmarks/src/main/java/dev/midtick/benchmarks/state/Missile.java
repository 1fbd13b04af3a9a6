package dev.midtick.benchmarks.state;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/** An actor with two references. */
final class Missile extends Actor {
  private static final long serialVersionUID = 1;

  private float fuel;
  private @Nullable Soldier owner;
  private @Nullable Soldier target;

  @Override
  Actor blank() {
    return new Missile();
  }

  @Override
  void move() {
    super.move();
    fuel -= 0.25f;
  }

  @Override
  void aim(Battle battle, Random random) {
    owner = battle.living(owner, random);
    target = battle.living(target, random);
  }

  @Override
  void setOwn(Actor source, Battle battle) {
    Missile missile = (Missile) source;
    fuel = missile.fuel;
    Soldier ownerCopy = battle.copyOfSoldier(missile.owner);
    if (owner != ownerCopy) {
      owner = ownerCopy;
    }
    Soldier targetCopy = battle.copyOfSoldier(missile.target);
    if (target != targetCopy) {
      target = targetCopy;
    }
  }

  @Override
  long digestOwn(long hash) {
    return digestLink(digestLink(Numbers.mix(hash, fuel), owner), target);
  }
}
