package dev.midtick.benchmarks.state;

import dev.midtick.annotation.Interpolate;
import java.io.Serializable;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A leaf of an {@link Army}. */
final class Unit implements Serializable {
  private static final long serialVersionUID = 1;

  @Interpolate private final Vec position = new Vec();
  private final Vec velocity = new Vec();

  @Interpolate(Interpolate.As.DEGREES)
  private float heading;

  private int id;
  private int health;
  private boolean selected;
  private String name = "";
  private @Nullable Weapon weapon;

  private static final class Weapon implements Serializable {
    private static final long serialVersionUID = 1;

    private int ammo;
    private float cooldown;
  }

  Unit() {}

  Unit(int id, Random random) {
    this.id = id;
    position.set(Numbers.quarters(random, 1000), Numbers.quarters(random, 1000));
    velocity.set(Numbers.quarters(random, 4), Numbers.quarters(random, 4));
    heading = Numbers.quarters(random, 360);
    health = random.nextInt(100);
    name = random.nextBoolean() ? "archer" : "pikeman";
    weapon = id % 8 == 0 ? null : new Weapon();
  }

  void move() {
    position.add(velocity);
    heading = Numbers.turn(heading);
    health++;
    selected = !selected;
    if (weapon != null) {
      weapon.ammo++;
      weapon.cooldown += 0.25f;
    }
  }

  void set(Unit source) {
    position.set(source.position);
    heading = source.heading;
    setUnblended(source);
  }

  void lerp(Unit from, Unit to, float alpha) {
    position.lerp(from.position, to.position, alpha);
    heading = Numbers.lerpDegrees(from.heading, to.heading, alpha);
    setUnblended(to);
  }

  @SuppressWarnings("ReferenceEquality") // It only saves a store, as Midtick's own code does.
  private void setUnblended(Unit source) {
    velocity.set(source.velocity);
    id = source.id;
    health = source.health;
    selected = source.selected;
    if (name != source.name) {
      name = source.name;
    }
    if (source.weapon == null) {
      weapon = null;
      return;
    }
    if (weapon == null) {
      weapon = new Weapon();
    }
    weapon.ammo = source.weapon.ammo;
    weapon.cooldown = source.weapon.cooldown;
  }

  long digest(long start) {
    long hash = Numbers.mix(velocity.digest(position.digest(start)), heading);
    hash = Numbers.mix(Numbers.mix(Numbers.mix(hash, id), health), selected ? 1 : 0);
    hash = Numbers.mix(hash, name.hashCode());
    return weapon == null ? hash : Numbers.mix(Numbers.mix(hash, weapon.ammo), weapon.cooldown);
  }
}
