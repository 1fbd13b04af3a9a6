package dev.midtick.benchmarks.state;

import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A graph: one list of mixed subclasses in random order, which refer to each other at random. */
@GameState
public final class Battle implements Scene<Battle> {
  private static final long serialVersionUID = 1;

  private final ArrayList<Actor> actors = new ArrayList<>();
  private long seed;

  /** The hand-written copy's reusable actors, by slot. So it never hashes an object. */
  private transient @Nullable Actor[] copies = {};

  private Battle() {}

  /** Creates {@code size} actors, the same ones every time. */
  public Battle(int size) {
    Random random = new Random(1);
    for (int slot = 0; slot < size; slot++) {
      actors.add(Actor.spawn(slot, random));
    }
    actors.forEach(actor -> actor.aim(this, random));
  }

  Soldier living(@Nullable Soldier current, Random random) {
    Actor choice = current;
    while (!(choice instanceof Soldier) || choice.dead) {
      choice = actors.get(random.nextInt(actors.size()));
    }
    return (Soldier) choice;
  }

  @Override
  public void move() {
    for (int i = 0; i < actors.size(); i++) {
      actors.get(i).move();
    }
  }

  @Override
  public void churn() {
    Random random = new Random(seed);
    List<Actor> spawned = new ArrayList<>();
    while (spawned.size() < actors.size() / 100) {
      Actor victim = actors.get(random.nextInt(actors.size()));
      if (!victim.dead) {
        victim.dead = true;
        spawned.add(Actor.spawn(victim.slot, random));
      }
    }
    actors.removeIf(actor -> actor.dead);
    actors.addAll(spawned);
    actors.forEach(actor -> actor.aim(this, random));
    seed = random.nextLong();
  }

  @Override
  public void set(Battle source) {
    prepare(source);
    for (int i = 0; i < source.actors.size(); i++) {
      Actor actor = source.actors.get(i);
      place(i, actor).set(actor, this);
    }
  }

  @Override
  public void lerp(Battle from, Battle to, float alpha) {
    prepare(to);
    for (int i = 0; i < to.actors.size(); i++) {
      Actor actor = to.actors.get(i);
      place(i, actor).lerp(Lists.partner(from.actors, to.actors, i), actor, alpha, this);
    }
  }

  private void prepare(Battle source) {
    seed = source.seed;
    Lists.resize(actors, source.actors.size(), Crate::new);
    if (copies.length != actors.size()) {
      copies = new Actor[actors.size()];
      actors.forEach(actor -> copies[actor.slot] = actor);
    }
  }

  private Actor copyOf(Actor source) {
    Actor copy = copies[source.slot];
    if (copy == null || copy.getClass() != source.getClass()) {
      copy = source.blank();
      copies[source.slot] = copy;
    }
    return copy;
  }

  private Actor place(int index, Actor source) {
    Actor copy = copyOf(source);
    if (actors.get(index) != copy) {
      actors.set(index, copy);
    }
    return copy;
  }

  @Nullable Soldier copyOfSoldier(@Nullable Soldier source) {
    if (source == null) {
      return null;
    } else if (copies[source.slot] instanceof Soldier copy) {
      return copy;
    }
    Soldier copy = new Soldier();
    copies[source.slot] = copy;
    return copy;
  }

  @Override
  public long digest() {
    long hash = seed;
    for (Actor actor : actors) {
      hash = actor.digest(hash);
    }
    return hash;
  }

  @Override
  public int valueBytes() {
    return actors.stream()
        .mapToInt(actor -> actor instanceof Soldier ? 41 : actor instanceof Missile ? 37 : 29)
        .sum();
  }

  @Override
  public Battle deepClone() {
    Battle clone = new Battle();
    clone.seed = seed;
    clone.copies = new Actor[actors.size()];
    clone.actors.ensureCapacity(actors.size());
    for (int i = 0; i < actors.size(); i++) {
      Actor source = actors.get(i);
      Actor copy = clone.copyOf(source);
      copy.set(source, clone);
      clone.actors.add(copy);
    }
    return clone;
  }
}
