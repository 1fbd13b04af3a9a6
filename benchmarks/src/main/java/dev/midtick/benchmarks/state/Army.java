package dev.midtick.benchmarks.state;

import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.Random;

/** A tree: squads of units, which have private fields, vectors and mostly a weapon. */
@GameState
public final class Army implements Scene<Army> {
  private static final long serialVersionUID = 1;
  private static final int SQUAD_SIZE = 50;

  private final ArrayList<Squad> squads = new ArrayList<>();

  private Army() {}

  /** Creates {@code size} units, the same ones every time. */
  public Army(int size) {
    Random random = new Random(1);
    for (int i = 0; i < size; i++) {
      if (i % SQUAD_SIZE == 0) {
        squads.add(new Squad());
      }
      squads.get(i / SQUAD_SIZE).units.add(new Unit(i, random));
    }
  }

  @Override
  public void move() {
    for (int i = 0; i < squads.size(); i++) {
      squads.get(i).move();
    }
  }

  @Override
  public void set(Army source) {
    Lists.resize(squads, source.squads.size(), Squad::new);
    for (int i = 0; i < squads.size(); i++) {
      squads.get(i).set(source.squads.get(i));
    }
  }

  @Override
  public void lerp(Army from, Army to, float alpha) {
    Lists.resize(squads, to.squads.size(), Squad::new);
    for (int i = 0; i < squads.size(); i++) {
      squads.get(i).lerp(Lists.partner(from.squads, to.squads, i), to.squads.get(i), alpha);
    }
  }

  @Override
  public long digest() {
    long hash = 0;
    for (Squad squad : squads) {
      hash = squad.digest(hash);
    }
    return hash;
  }

  @Override
  public int valueBytes() {
    return squads.stream().mapToInt(squad -> 4 + 41 * squad.units.size()).sum();
  }

  @Override
  public Army deepClone() {
    Army clone = new Army();
    clone.squads.ensureCapacity(squads.size());
    for (int i = 0; i < squads.size(); i++) {
      clone.squads.add(squads.get(i).deepClone());
    }
    return clone;
  }
}
