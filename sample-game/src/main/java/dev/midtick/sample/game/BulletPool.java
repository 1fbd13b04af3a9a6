package dev.midtick.sample.game;

import java.util.Arrays;
import java.util.function.Consumer;

/** All the bullets there will ever be. A shot takes the first free slot. */
public final class BulletPool {
  private final Bullet[] slots = new Bullet[1024];

  BulletPool() {
    Arrays.setAll(slots, i -> new Bullet());
  }

  /** Visits the bullets that are in the air. */
  public void forEachFlying(Consumer<Bullet> visitor) {
    for (Bullet bullet : slots) {
      if (bullet.isFlying()) {
        visitor.accept(bullet);
      }
    }
  }

  /** Shoots, unless every slot is in the air. */
  void fire(Body shooter, float angle, float speed, Effects effects) {
    for (Bullet bullet : slots) {
      if (!bullet.isFlying()) {
        bullet.launch(shooter, angle, speed);
        effects.startHere(bullet);
        return;
      }
    }
  }
}
