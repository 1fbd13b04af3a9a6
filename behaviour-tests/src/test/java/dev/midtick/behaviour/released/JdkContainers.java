package dev.midtick.behaviour.released;

import static dev.midtick.behaviour.released.Fixtures.with;

import dev.midtick.GameRandom;
import dev.midtick.annotation.GameState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.Supplier;

/** The JDK's containers, small mutable types and generators. */
@GameState(include = JdkContainers.Item.class)
@SuppressWarnings({"JdkObsolete", "JavaUtilDate"}) // Games hold these.
final class JdkContainers {
  Object value;

  enum Suit {
    CLUBS,
    HEARTS,
    SPADES
  }

  /** Hashes by identity and sorts by its id. */
  static final class Item implements Comparable<Item> {
    int id;
    int load;
    Item next;

    @Override
    public int compareTo(Item other) {
      return Integer.compare(id, other.id);
    }

    @Override
    public String toString() {
      return "item " + id;
    }
  }

  static void addTo(Fixtures fixtures) {
    Holder<JdkContainers> holder =
        new Holder<>(
            fixtures,
            "JDK",
            new JdkContainersOps(),
            value -> with(new JdkContainers(), root -> root.value = value),
            root -> root.value);
    addCollections(holder);
    addMaps(holder);
    addReadOnly(holder);
    addHashed(holder);
    addSmallTypes(holder);
    addGenerators(holder, Random::new);
    addGenerators(holder, GameRandom::new);
  }

  private static Item item(int id) {
    return with(new Item(), item -> item.id = id);
  }

  private static List<Item> items() {
    return new ArrayList<>(List.of(item(3), item(1), item(2)));
  }

  private static Map<String, Item> named() {
    return with(new LinkedHashMap<>(), map -> items().forEach(i -> map.put("k" + i.id, i)));
  }

  private static void load(Collection<Item> items) {
    Collections.min(items).load++;
  }

  private static void addCollections(Holder<?> holder) {
    List<Function<List<Item>, Collection<Item>>> kinds =
        List.of(
            ArrayList::new,
            LinkedList::new,
            Vector::new,
            items -> with(new Stack<Item>(), stack -> stack.addAll(items)),
            CopyOnWriteArrayList::new,
            ArrayDeque::new,
            ConcurrentLinkedQueue::new,
            ConcurrentLinkedDeque::new,
            LinkedBlockingQueue::new,
            LinkedBlockingDeque::new,
            items -> new ArrayBlockingQueue<>(8, false, items),
            PriorityQueue::new,
            PriorityBlockingQueue::new,
            TreeSet::new,
            HashSet::new,
            LinkedHashSet::new,
            CopyOnWriteArraySet::new,
            items -> with(ConcurrentHashMap.<Item>newKeySet(), set -> set.addAll(items)),
            ConcurrentSkipListSet::new);
    for (Function<List<Item>, Collection<Item>> kind : kinds) {
      String name = kind.apply(items()).getClass().getSimpleName();
      holder.add(name, () -> kind.apply(items()), JdkContainers::load);
      holder.add(name + " empty", () -> kind.apply(List.of()), items -> items.add(item(7)));
    }
    holder.add("list reordered", JdkContainers::items, Collections::reverse);
    holder.add("list shorter", JdkContainers::items, items -> items.remove(1));
    holder.add("list with null", JdkContainers::items, items -> items.set(0, null));
    holder.add("list with alias", JdkContainers::items, items -> items.set(0, items.get(2)));
    holder.add("list in itself", ArrayList<Object>::new, list -> list.add(list));
    holder.add("Arrays.asList", () -> Arrays.asList("a", null), list -> list.set(1, "b"));
    holder.add("array of items", () -> items().toArray(new Item[4]), array -> array[1].load++);
    holder.add("array of strings", () -> new String[] {"a", null}, array -> array[0] = "b");
    holder.add("Object[][]", () -> new Object[][] {{1, item(1)}, {}}, rows -> rows[1] = rows[0]);
    holder.add("EnumSet", () -> EnumSet.of(Suit.SPADES), set -> set.add(Suit.CLUBS));
    holder.add(
        "TreeSet reversed",
        () -> with(new TreeSet<String>(Comparator.reverseOrder()), set -> set.add("a")),
        set -> set.add("b"));
  }

  private static void addMaps(Holder<?> holder) {
    List<Supplier<Map<Object, Object>>> kinds =
        List.of(
            HashMap::new,
            LinkedHashMap::new,
            Hashtable::new,
            IdentityHashMap::new,
            ConcurrentHashMap::new,
            TreeMap::new,
            ConcurrentSkipListMap::new);
    for (Supplier<Map<Object, Object>> kind : kinds) {
      String name = kind.get().getClass().getSimpleName();
      holder.add(name + " empty", kind, map -> map.put("a", 1));
      holder.add(
          name + " with text keys",
          () -> with(kind.get(), map -> map.putAll(named())),
          map -> map.values().forEach(item -> ((Item) item).load++));
      holder.add(
          name + " with object keys",
          () -> with(kind.get(), map -> items().forEach(key -> map.put(key, item(-key.id)))),
          map -> map.keySet().removeIf(key -> ((Item) key).id == 1));
    }
    holder.add(
        "LinkedHashMap in access order",
        () -> with(new LinkedHashMap<String, Item>(4, 1, true), map -> map.putAll(named())),
        map -> map.get("k3").load++);
    holder.add(
        "EnumMap",
        () -> new EnumMap<>(Map.of(Suit.HEARTS, item(1))),
        map -> map.put(Suit.CLUBS, null));
  }

  private static void addReadOnly(Holder<?> holder) {
    Map<String, Function<List<Item>, Collection<Item>>> kinds = new TreeMap<>();
    kinds.put("List.of", List::copyOf);
    kinds.put("List.of one", items -> List.of(items.get(0)));
    kinds.put("Stream.toList", items -> items.stream().toList());
    kinds.put("singletonList", items -> Collections.singletonList(items.get(0)));
    kinds.put("nCopies", items -> Collections.nCopies(3, items.get(0)));
    kinds.put("Set.of", Set::copyOf);
    kinds.put("singleton", items -> Collections.singleton(items.get(0)));
    kinds.put("unmodifiableList", Collections::unmodifiableList);
    kinds.put("unmodifiableCollection", Collections::unmodifiableCollection);
    kinds.put("unmodifiableSet", items -> Collections.unmodifiableSet(new HashSet<>(items)));
    kinds.put("synchronizedList", Collections::synchronizedList);
    kinds.put("synchronizedSet", items -> Collections.synchronizedSet(new HashSet<>(items)));
    kinds.put(
        "newSetFromMap",
        items -> with(Collections.<Item>newSetFromMap(new HashMap<>()), s -> s.addAll(items)));
    kinds.forEach((name, kind) -> holder.add(name, () -> kind.apply(items()), JdkContainers::load));
    holder.add("Map.of", () -> Map.copyOf(named()), map -> load(map.values()));
    holder.add("singletonMap", () -> Collections.singletonMap(1, item(1)), m -> load(m.values()));
    holder.add(
        "unmodifiableMap", () -> Collections.unmodifiableMap(named()), m -> load(m.values()));
    holder.add("synchronizedMap", () -> Collections.synchronizedMap(named()), m -> m.remove("k1"));
    holder.add("Optional", () -> Optional.of(item(1)), maybe -> maybe.get().load++);
    holder.add(
        "empty immutable containers",
        () -> new Object[] {List.of(), Set.of(), Map.of(), Optional.empty(), Optional.of("a")},
        array -> array[0] = Collections.emptyList());
    holder.add(
        "one immutable list twice",
        () -> with(new Object[2], array -> Arrays.fill(array, List.of("a", "b"))),
        array -> array[0] = List.of("a", "b"));
    holder.add(
        "one Optional twice",
        () -> with(new Object[2], array -> Arrays.fill(array, Optional.of(item(1)))),
        array -> array[0] = Optional.of(((Optional<?>) array[1]).get()));
    holder.add(
        "list and its wrapper",
        () -> with(new ArrayList<Object>(items()), l -> l.add(Collections.unmodifiableList(l))),
        list -> list.set(0, "a"));
  }

  private static void addHashed(Holder<?> holder) {
    holder.add(
        "HashSet of values", () -> new HashSet<>(Set.of(1, "a", Suit.CLUBS)), s -> s.add(null));
    holder.add(
        "HashMap with nulls",
        () -> with(new HashMap<Suit, Object>(), map -> map.put(null, null)),
        map -> map.put(Suit.HEARTS, new int[] {1}));
    holder.add(
        "HashSet of look-alikes",
        () -> new HashSet<>(List.of(item(1), item(1), item(1))),
        set -> set.add(item(1)));
    holder.add(
        "HashSet of a ring",
        () -> {
          List<Item> ring = items();
          for (int i = 0; i < ring.size(); i++) {
            ring.get(i).next = ring.get((i + 1) % ring.size());
          }
          return new HashSet<>(ring);
        },
        JdkContainers::load);
    holder.add(
        "HashMap whose keys differ one link away",
        () -> {
          Map<Item, Object> map = new HashMap<>();
          items().forEach(far -> map.put(with(item(0), key -> key.next = far), List.of(far)));
          return map;
        },
        map -> map.keySet().forEach(key -> key.load = key.next.id / 3));
    holder.add(
        "HashMap of containers",
        () -> new HashMap<>(Map.of(List.of(1), new HashSet<>(items()), List.of(2), items())),
        map -> load(map.get(List.of(1))));
  }

  private static void addSmallTypes(Holder<?> holder) {
    holder.add(() -> BitSet.valueOf(new long[] {5, 0, -1}), bits -> bits.clear(64, 200));
    holder.add("BitSet empty", () -> new BitSet(500), bits -> bits.set(70));
    holder.add(() -> new StringBuilder("text"), text -> text.setCharAt(1, 'a'));
    holder.add(StringBuffer::new, text -> text.append("text"));
    holder.add(() -> new Date(-5), date -> date.setTime(1L << 40));
    holder.add(() -> new AtomicInteger(-1), AtomicInteger::incrementAndGet);
    holder.add(() -> new AtomicLong(-1), AtomicLong::incrementAndGet);
    holder.add(AtomicBoolean::new, flag -> flag.set(true));
    holder.add(LongAdder::new, adder -> adder.add(-4));
    holder.add(() -> new AtomicIntegerArray(new int[] {-1, 2}), array -> array.set(1, 3));
    holder.add(() -> new AtomicLongArray(new long[] {-1, 2}), array -> array.set(1, 3));
    holder.add(() -> new AtomicReference<>(item(1)), box -> box.set(null));
    holder.add(() -> new AtomicReferenceArray<Object>(2), array -> array.set(1, item(1)));
  }

  private static void addGenerators(Holder<?> holder, Function<Long, Random> kind) {
    String name = kind.apply(0L).getClass().getSimpleName();
    holder.add(name, () -> kind.apply(1L), Random::nextInt);
    holder.add(name + " caching a Gaussian", () -> kind.apply(2L), Random::nextGaussian);
    holder.add(
        name + " spending a Gaussian",
        () -> with(with(kind.apply(3L), Random::nextGaussian), Random::nextLong),
        Random::nextGaussian);
  }
}
