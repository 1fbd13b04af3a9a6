package dev.midtick.behaviour.copy;

import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Builds random fleets, and changes one of their links at a time. */
final class Rewirer {
  private final Random random;

  /** Whether an object may get a second holder. Without that, the fastest paths stay in use. */
  private final boolean aliases;

  Rewirer(Random random, boolean aliases) {
    this.random = random;
    this.aliases = aliases;
  }

  Fleet fleet(int ships) {
    Fleet fleet = new Fleet();
    for (int i = 0; i < ships; i++) {
      Fleet.Ship ship = new Fleet.Ship();
      ship.gun = random.nextInt(4) == 0 ? null : new Fleet.Gun();
      ship.aim = random.nextInt(4) == 0 ? null : new Fleet.Vec();
      fleet.ships.add(ship);
    }
    for (int i = 0; i < 3; i++) {
      fleet.ports.add(new Fleet.Port());
    }
    fleet.ports.forEach(port -> port.next = any(fleet.ports));
    return fleet;
  }

  /** Changes a link of {@code fleet}, perhaps to an object that {@code donor} holds too. */
  void rewire(Fleet fleet, Fleet donor) {
    Fleet.Ship ship = any(fleet.ships);
    boolean takes = aliases || fleet != donor;
    switch (random.nextInt(14)) {
      case 0 -> ship.gun = random.nextBoolean() ? null : new Fleet.Gun();
      case 1, 2, 3 -> ship.gun = takes ? any(donor.ships).gun : new Fleet.Gun();
      case 4, 5 -> ship.aim = vector(donor);
      case 6 -> any(fleet.ports).dock.mooring = vector(donor);
      case 7 -> fleet.buoys.add(vector(donor));
      case 8 -> any(fleet.ports).next = random.nextBoolean() ? any(donor.ports) : new Fleet.Port();
      case 9 -> fleet.capital = any(donor.ports);
      case 10 -> fleet.ships.add(random.nextInt(fleet.ships.size()), new Fleet.Ship());
      case 11 -> Collections.swap(fleet.ships, 0, random.nextInt(fleet.ships.size()));
      case 12 -> fleet.crane = aliases && random.nextBoolean() ? new Fleet.Crane() : null;
      default -> fleet.ships.removeIf(each -> each == ship && fleet.ships.size() > 1);
    }
  }

  private Fleet.Vec vector(Fleet donor) {
    return switch (random.nextInt(aliases ? 6 : 2)) {
      case 0 -> null;
      case 1 -> new Fleet.Vec();
      case 2 -> any(donor.ships).position;
      case 3 -> any(donor.ships).velocity;
      case 4 -> any(donor.ships).aim;
      default -> any(donor.ports).dock.place;
    };
  }

  private <T> T any(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
