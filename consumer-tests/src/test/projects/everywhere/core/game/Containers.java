package game;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The JDK's types, most of which have another class once they are desugared. */
final class Containers {
  private final List<Integer> list = new ArrayList<>();
  private final List<Integer> view = Collections.unmodifiableList(list);
  private final List<Integer> locked = Collections.synchronizedList(new ArrayList<>());
  private List<Integer> fixed = List.of();
  private List<Integer> same = List.of();
  private List<Integer> collected = Collections.emptyList();
  private Set<String> names = Set.of("a");
  private Map<String, Integer> prices = Map.of();
  private final List<String> pair = Arrays.asList("x", "y");
  private final Map<String, Integer> counts = new HashMap<>();
  private final Map<String, Integer> concurrent = new ConcurrentHashMap<>(Map.of("n", 0));
  private final Map<World.Key, Integer> byKey = new EnumMap<>(World.Key.class);
  private final Set<World.Key> keys = EnumSet.noneOf(World.Key.class);
  private final ArrayDeque<Long> recent = new ArrayDeque<>();
  private final PriorityQueue<Integer> queue = new PriorityQueue<>(11, Comparator.naturalOrder());
  private final BitSet bits = new BitSet();
  private final StringBuilder log = new StringBuilder();
  private final float[][] grid = new float[2][40];
  private Optional<String> maybe = Optional.empty();
  private OptionalInt best = OptionalInt.empty();
  private Duration played = Duration.ZERO;
  private BigDecimal gold = BigDecimal.ONE;
  private ZoneId zone = ZoneId.of("UTC");

  void step(int tick) {
    grid[tick % 2][tick % 40] += tick;
    played = played.plusMillis(100);
    if (tick % 4 != 0) {
      return;
    }
    list.add(tick);
    locked.add(-tick);
    fixed = List.of(tick, 2, 3);
    same = List.copyOf(fixed);
    collected = List.copyOf(list.stream().filter(n -> n % 8 == 0).collect(Collectors.toList()));
    names = Set.of("a", "n" + tick);
    prices = Map.of("sword", tick, "shield", 2);
    pair.set(0, "p" + tick);
    counts.merge("c" + tick % 20, 1, Integer::sum);
    concurrent.put("n", tick);
    byKey.put(World.Key.values()[tick / 4 % 2], tick);
    keys.add(World.Key.FIRE);
    recent.addFirst((long) tick);
    queue.add(tick % 11);
    bits.flip(tick % 70);
    log.append(tick % 10);
    maybe = Optional.of("m" + tick);
    best = OptionalInt.of(tick);
    gold = gold.add(new BigDecimal("0.25"));
  }

  String text() {
    return Arrays.asList(
            view,
            locked,
            fixed,
            fixed == same,
            collected,
            new TreeSet<>(names),
            new TreeMap<>(prices),
            pair,
            counts,
            concurrent,
            byKey,
            keys,
            recent,
            queue,
            bits,
            log,
            Arrays.deepHashCode(grid),
            maybe,
            best,
            played,
            gold,
            zone)
        .toString();
  }
}
