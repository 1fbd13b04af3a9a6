package dev.midtick.behaviour.history;

import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.IntMap;
import dev.midtick.GameRandom;
import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * A state that spans several pages of each kind of table, with its own account of what it holds.
 */
@GameState
final class Town {
  static final class Spot {
    float x;
    int floor;
  }

  static final class Citizen {
    final Spot home = new Spot();
    Spot errand;
    Citizen friend;
    Object hat;
    String name = "";
    long coins;
    double mood;
    List<Citizen> debtors;
    short[] pockets;
    BitSet visited;
  }

  final List<Citizen> citizens = new ArrayList<>();
  final Array<Citizen> council = new Array<>();
  final IntMap<Citizen> byDoor = new IntMap<>();
  final GameRandom dice = new GameRandom(1);
  float[] heights = new float[10_000];

  Town() {}

  Town(int population, Random random) {
    immigrate(population, random);
  }

  private void immigrate(int count, Random random) {
    for (int i = 0; i < count; i++) {
      Citizen citizen = new Citizen();
      citizen.coins = random.nextLong();
      citizen.errand = random.nextInt(4) == 0 ? null : new Spot();
      citizen.debtors = random.nextBoolean() ? null : new ArrayList<>();
      citizen.pockets = random.nextBoolean() ? null : new short[random.nextInt(4)];
      citizen.visited = random.nextBoolean() ? null : new BitSet();
      citizens.add(citizen);
    }
  }

  /** Makes one change, small or large, or none. */
  void change(Random random) {
    if (citizens.isEmpty()) {
      immigrate(1 + random.nextInt(2500), random);
    }
    Citizen one = citizens.get(random.nextInt(citizens.size()));
    Citizen other = citizens.get(random.nextInt(citizens.size()));
    switch (random.nextInt(20)) {
      case 0 -> citizens.forEach(each -> each.home.x += 1);
      case 1 -> one.errand = one.errand == null ? new Spot() : null;
      case 2 -> one.friend = one.friend == null ? other : null;
      case 3 -> one.name = "n" + random.nextInt(3);
      case 4 -> one.hat = random.nextBoolean() ? other : random.nextInt(3);
      case 5 -> one.mood = random.nextInt(3);
      case 6 -> citizens.remove(one);
      case 7 -> citizens.removeIf(each -> random.nextInt(random.nextBoolean() ? 5 : 40) == 0);
      case 8 -> immigrate(random.nextInt(700), random);
      case 9 -> citizens.subList(random.nextInt(citizens.size()), citizens.size()).clear();
      case 10 -> heights[random.nextInt(heights.length)] = random.nextInt(3);
      case 11 -> heights = Arrays.copyOf(heights, 1 + random.nextInt(13_000));
      case 12 -> dice.nextInt();
      case 13 -> council.insert(random.nextInt(council.size + 1), one);
      case 14 -> council.truncate(random.nextInt(2));
      case 15 -> byDoor.put(random.nextInt(4), one);
      case 16 -> byDoor.remove(random.nextInt(4));
      case 17, 18 -> changeBelongings(one, other, random);
      default -> {}
    }
  }

  private static void changeBelongings(Citizen one, Citizen other, Random random) {
    if (one.errand != null) {
      one.errand.floor++;
    }
    if (one.debtors != null) {
      one.debtors.add(other);
    }
    if (one.pockets != null && one.pockets.length > 0) {
      one.pockets[0]++;
    }
    if (one.visited != null) {
      one.visited.flip(random.nextInt(70));
    }
  }

  /** Returns all that the town holds but its dice, which cannot be read without a draw. */
  String account() {
    List<Citizen> known = new ArrayList<>();
    IdentityHashMap<Citizen, Integer> numbers = new IdentityHashMap<>();
    Function<Object, Object> name =
        any ->
            any instanceof Citizen citizen
                ? "#" + numbers.computeIfAbsent(citizen, met -> known.add(met) ? known.size() : 0)
                : any;
    StringBuilder text = new StringBuilder(Arrays.toString(heights));
    text.append(citizens.stream().map(name).toList());
    council.forEach(member -> text.append(name.apply(member)));
    Map<Integer, Citizen> doors = new TreeMap<>();
    byDoor.forEach(entry -> doors.put(entry.key, entry.value));
    doors.forEach((door, owner) -> text.append('/').append(door).append(name.apply(owner)));
    for (int i = 0; i < known.size(); i++) {
      Citizen each = known.get(i);
      text.append(
          Arrays.asList(
              each.home.x,
              each.errand == null ? null : each.errand.floor,
              name.apply(each.friend),
              name.apply(each.hat),
              each.name,
              each.coins,
              each.mood,
              each.debtors == null ? null : each.debtors.stream().map(name).toList(),
              Arrays.toString(each.pockets),
              each.visited));
    }
    return text.toString();
  }
}
