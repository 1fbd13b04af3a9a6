package dev.midtick.benchmarks.state;

import dev.midtick.annotation.Interpolate;
import java.io.Serializable;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** An entity of a {@link Battle}. */
abstract class Actor implements Serializable {
  private static final long serialVersionUID = 1;

  /** A small number that no other living actor has. Hand-written copies find copies by it. */
  int slot;

  boolean dead;
  @Interpolate final Vec position = new Vec();
  final Vec velocity = new Vec();

  @Interpolate(Interpolate.As.DEGREES)
  float heading;

  static Actor spawn(int slot, Random random) {
    Actor actor =
        switch (random.nextInt(4)) {
          case 0 -> new Missile();
          case 1 -> new Crate();
          default -> new Soldier();
        };
    actor.slot = slot;
    actor.position.set(Numbers.quarters(random, 1000), Numbers.quarters(random, 1000));
    actor.velocity.set(Numbers.quarters(random, 4), Numbers.quarters(random, 4));
    actor.heading = Numbers.quarters(random, 360);
    return actor;
  }

  abstract Actor blank();

  /** Replaces each reference that is missing or dead. */
  abstract void aim(Battle battle, Random random);

  /** Copies the fields of the subclass, with references to the copies in {@code battle}. */
  abstract void setOwn(Actor source, Battle battle);

  abstract long digestOwn(long hash);

  void move() {
    position.add(velocity);
    heading = Numbers.turn(heading);
  }

  final void set(Actor source, Battle battle) {
    position.set(source.position);
    heading = source.heading;
    setUnblended(source, battle);
  }

  final void lerp(Actor from, Actor to, float alpha, Battle battle) {
    position.lerp(from.position, to.position, alpha);
    heading = Numbers.lerpDegrees(from.heading, to.heading, alpha);
    setUnblended(to, battle);
  }

  private void setUnblended(Actor source, Battle battle) {
    slot = source.slot;
    dead = source.dead;
    velocity.set(source.velocity);
    setOwn(source, battle);
  }

  final long digest(long start) {
    long hash = Numbers.mix(velocity.digest(position.digest(start)), heading);
    return digestOwn(Numbers.mix(Numbers.mix(hash, slot), dead ? 1 : 0));
  }

  /** Hashes the position too, which shows a reference that leads out of its own battle. */
  static long digestLink(long hash, @Nullable Actor other) {
    return other == null ? hash : other.position.digest(Numbers.mix(hash, other.slot));
  }
}
