package dev.midtick.benchmarks.footprint;

import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A steady population, of which every tick replaces one. The dead form cycles. */
@GameState
final class Pond {
  private static final int POPULATION = 12;

  final List<Fish> fish = new ArrayList<>();
  final Map<Integer, Fish> byNumber = new LinkedHashMap<>();
  int born;

  static final class Fish {
    @Interpolate float x;
    int number;
    Fish prey;
    final Tail tail = new Tail();
    final int[] meals = new int[2];
  }

  static final class Tail {
    @Interpolate float angle;
    Fish fish;
  }

  static Pond stocked() {
    Pond pond = new Pond();
    while (pond.fish.size() < POPULATION) {
      pond.spawn();
    }
    return pond;
  }

  void tick(float dt) {
    Fish dead = fish.remove(victim());
    byNumber.remove(dead.number);
    spawn();
    for (Fish each : fish) {
      each.x += dt;
      each.tail.angle += dt;
      if (each.prey == null || each.prey == dead) {
        each.prey = fish.get(each.number % POPULATION);
      }
    }
  }

  /** Returns a weak reference to the fish that the next tick removes. */
  WeakReference<Fish> nextToDie() {
    return new WeakReference<>(fish.get(victim()));
  }

  private int victim() {
    return born * 5 % POPULATION;
  }

  private void spawn() {
    Fish young = new Fish();
    young.number = born++;
    young.tail.fish = young;
    fish.add(young);
    byNumber.put(young.number, young);
  }
}
