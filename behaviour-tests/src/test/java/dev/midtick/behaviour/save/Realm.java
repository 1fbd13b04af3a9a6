package dev.midtick.behaviour.save;

import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ObjectMap;
import dev.midtick.SaveFormat;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Shared;
import java.io.Serializable;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Has a table of each form. {@code version-1.sav} holds one, so no name here may change. */
@GameState(share = Thread.class)
@SuppressWarnings("HashOrder")
final class Realm {
  static final Thread WEATHER = new Thread(() -> {}, "weather");

  @GameState static long seasons;

  boolean isNight;
  byte small;
  char letter;
  short medium;
  long gold;
  double time;
  String name;
  Trade trade;
  Class<?> chosen;
  @Shared final Object lock = new Object();
  final Vector2 wind = new Vector2();
  final Random dice = new Random(1);
  final RandomXS128 fate = new RandomXS128(2);
  final List<Being> beings = new ArrayList<>();
  final List<Being> shown = Collections.unmodifiableList(beings);
  Map<String, List<Folk>> houses = new LinkedHashMap<>();
  Set<Spot> spots = new HashSet<>();
  Set<String> titles = new TreeSet<>(Comparator.reverseOrder());
  Set<Trade> trades = EnumSet.noneOf(Trade.class);
  Array<Folk> guards = new Array<>();
  ObjectMap<String, Folk> byName = new ObjectMap<>();
  Folk[][] seats;
  Optional<Vector2> breeze = Optional.of(wind);
  List<Serializable> things = new ArrayList<>();
  Thread weather;

  enum Trade {
    SMITH,
    BARD
  }

  interface Being {}

  static final class Folk implements Being {
    static final Folk NOBODY = new Folk();

    float age;
    Folk friend = NOBODY;
    Realm home;
  }

  record Herd(int size, List<Folk> keepers) implements Being {}

  record Spot(int x, int y) {}

  static SaveFormat<Realm> format() {
    return SaveFormat.builder(new RealmOps()).version(4).shared("weather", WEATHER).build();
  }

  @SuppressWarnings("UnnecessaryStringBuilder") // The file is to hold one.
  static Realm settled() {
    Realm realm = new Realm();
    realm.isNight = true;
    realm.small = -3;
    realm.letter = 'ß';
    realm.medium = 300;
    realm.gold = Long.MIN_VALUE;
    realm.time = 0.1;
    realm.name = "Nord 😀";
    realm.trade = Trade.BARD;
    realm.chosen = Folk.class;
    realm.wind.set(1.5f, -2);
    realm.dice.nextGaussian();
    realm.fate.nextGaussian();
    realm.weather = WEATHER;
    realm.titles.addAll(List.of("duke", "earl"));
    realm.trades.add(Trade.SMITH);
    realm.spots.addAll(List.of(new Spot(1, 2), new Spot(-5, 0)));
    realm.populate();
    realm.things.addAll(
        Arrays.asList(null, 7, 2.5f, 'c', BigInteger.TEN.pow(30), Duration.ofMillis(1500)));
    realm.things.addAll(
        List.of(
            new int[] {0, -1, 1 << 30},
            new boolean[] {true, false, true},
            new byte[] {-1},
            new double[] {Math.PI},
            new float[] {-0f},
            BitSet.valueOf(new long[] {5}),
            new StringBuilder("ink"),
            new ArrayDeque<>(List.of(1L, 2L)),
            (Serializable) Map.of("key", Set.of(1))));
    return realm;
  }

  private void populate() {
    Folk first = new Folk();
    Folk second = new Folk();
    first.age = 31;
    first.friend = second;
    first.home = this;
    beings.addAll(List.of(first, new Herd(9, List.of(second)), second));
    houses.put("mill", new ArrayList<>(List.of(second, first)));
    guards.add(second);
    byName.put("first", first);
    byName.put("second", second);
    seats = new Folk[][] {{first, null}, null};
  }

  /** Throws {@link ClassCastException} if a container has an item of the wrong type. */
  void touchAll() {
    for (Being being : beings) {
      if (being instanceof Herd herd) {
        touch(herd.keepers(), Folk.class);
      }
    }
    touch(shown, Being.class);
    if (houses != null) {
      touch(houses.keySet(), String.class);
      houses.values().forEach(folk -> touch(folk, Folk.class));
    }
    touch(things, Serializable.class);
    touch(breeze == null ? null : breeze.stream().toList(), Vector2.class);
    touch(spots, Spot.class);
    touch(titles, String.class);
    touch(trades, Trade.class);
    Object[] items = guards == null ? null : ((Array<?>) guards).items;
    touch(items == null ? null : Arrays.asList(items), Folk.class);
  }

  private static void touch(Iterable<?> items, Class<?> type) {
    if (items != null) {
      for (Object item : items) {
        var unused = type.cast(item);
      }
    }
  }
}
