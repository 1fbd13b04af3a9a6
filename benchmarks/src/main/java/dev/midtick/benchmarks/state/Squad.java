package dev.midtick.benchmarks.state;

import java.io.Serializable;
import java.util.ArrayList;

/** The middle level of an {@link Army}. */
final class Squad implements Serializable {
  private static final long serialVersionUID = 1;

  final ArrayList<Unit> units = new ArrayList<>();
  private int morale;

  void move() {
    morale++;
    for (int i = 0; i < units.size(); i++) {
      units.get(i).move();
    }
  }

  void set(Squad source) {
    morale = source.morale;
    Lists.resize(units, source.units.size(), Unit::new);
    for (int i = 0; i < units.size(); i++) {
      units.get(i).set(source.units.get(i));
    }
  }

  void lerp(Squad from, Squad to, float alpha) {
    morale = to.morale;
    Lists.resize(units, to.units.size(), Unit::new);
    for (int i = 0; i < units.size(); i++) {
      units.get(i).lerp(Lists.partner(from.units, to.units, i), to.units.get(i), alpha);
    }
  }

  long digest(long start) {
    long hash = Numbers.mix(start, morale);
    for (Unit unit : units) {
      hash = unit.digest(hash);
    }
    return hash;
  }

  Squad deepClone() {
    Squad clone = new Squad();
    clone.morale = morale;
    clone.units.ensureCapacity(units.size());
    for (int i = 0; i < units.size(); i++) {
      Unit unit = new Unit();
      unit.set(units.get(i));
      clone.units.add(unit);
    }
    return clone;
  }
}
