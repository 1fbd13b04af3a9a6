package dev.midtick.internal.type.jdk;

import static dev.midtick.adapter.ContainerAdapter.Trait.HASHED;
import static dev.midtick.adapter.ContainerAdapter.Trait.MAP;
import static dev.midtick.adapter.ContainerAdapter.Trait.SORTED;
import static dev.midtick.adapter.ContainerAdapter.Trait.UNORDERED;

import dev.midtick.adapter.Adapts;
import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.internal.type.EditingAdapter;
import dev.midtick.internal.type.HashTableAdapter;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The adapters of the JDK's mutable maps. */
@SuppressWarnings({"JdkObsolete", "NonApiType"}) // Games hold exactly these classes.
public final class Maps {
  private Maps() {}

  /** A map that can lose and gain keys while the others stay as they are. */
  private abstract static class Hashed<M extends Map<@Nullable Object, @Nullable Object>>
      extends MapAdapter<M> implements EditingAdapter<M> {
    private final InPlaceEditor editor = new InPlaceEditor();

    Hashed(Function<@Nullable Object, M> factory) {
      super(factory);
    }

    @Override
    public void edit(M map, List<@Nullable Object> items) {
      editor.editEntries(map, items);
    }
  }

  /** A map in which a key that comes and goes may move others, so only values are edited. */
  private abstract static class Refilled<M extends Map<@Nullable Object, @Nullable Object>>
      extends MapAdapter<M> implements EditingAdapter<M> {
    private final InPlaceEditor editor = new InPlaceEditor();

    Refilled(Function<@Nullable Object, M> factory) {
      super(factory);
    }

    @Override
    public void edit(M map, List<@Nullable Object> items) {
      editor.editValues(map, items);
    }
  }

  /** Adapts {@link HashMap}. */
  @Adapts(
      value = HashMap.class,
      traits = {MAP, HASHED, UNORDERED})
  public static final class OfHashMap extends Hashed<HashMap<@Nullable Object, @Nullable Object>>
      implements HashTableAdapter<HashMap<@Nullable Object, @Nullable Object>> {
    /** For generated code. */
    public OfHashMap() {
      super(settings -> new HashMap<>());
    }

    @Override
    public int buckets(HashMap<@Nullable Object, @Nullable Object> map) {
      return Buckets.of(map.keySet().spliterator());
    }
  }

  /** Adapts {@link ConcurrentHashMap}. */
  @Adapts(
      value = ConcurrentHashMap.class,
      traits = {MAP, HASHED, UNORDERED})
  public static final class OfConcurrentHashMap
      extends Hashed<ConcurrentHashMap<@Nullable Object, @Nullable Object>>
      implements HashTableAdapter<ConcurrentHashMap<@Nullable Object, @Nullable Object>> {
    /** For generated code. */
    public OfConcurrentHashMap() {
      super(settings -> new ConcurrentHashMap<>());
    }

    @Override
    public int buckets(ConcurrentHashMap<@Nullable Object, @Nullable Object> map) {
      // On Android, this class's own keySet has another return type.
      return Buckets.of(((Map<?, ?>) map).keySet().spliterator());
    }
  }

  /** Adapts {@link LinkedHashMap}. */
  @Adapts(
      value = LinkedHashMap.class,
      traits = {MAP, HASHED})
  public static final class OfLinkedHashMap
      extends Hashed<LinkedHashMap<@Nullable Object, @Nullable Object>> {
    /** For generated code. */
    public OfLinkedHashMap() {
      super(accessOrder -> new LinkedHashMap<>(16, 0.75f, Objects.equals(accessOrder, true)));
    }

    /** Returns whether reading an entry moves it. Only a trial on a clone can tell. */
    @Override
    public Object settings(LinkedHashMap<@Nullable Object, @Nullable Object> map) {
      Map<@Nullable Object, @Nullable Object> trial = untyped(map.clone());
      trial.clear();
      trial.put(1, 1);
      trial.put(2, 2);
      trial.put(1, 1);
      return Integer.valueOf(2).equals(trial.keySet().iterator().next());
    }
  }

  /** It puts a new entry at the head of its chain, so it is refilled backwards. */
  @Adapts(
      value = Hashtable.class,
      traits = {MAP, HASHED, UNORDERED})
  public static final class OfHashtable
      extends Refilled<Hashtable<@Nullable Object, @Nullable Object>>
      implements HashTableAdapter<Hashtable<@Nullable Object, @Nullable Object>> {
    /** For generated code. */
    public OfHashtable() {
      super(settings -> new Hashtable<>());
    }

    @Override
    public int buckets(Hashtable<@Nullable Object, @Nullable Object> map) {
      return Buckets.of(map);
    }

    @Override
    public boolean makesTrees(Hashtable<@Nullable Object, @Nullable Object> map) {
      return false;
    }

    @Override
    public void write(
        Hashtable<@Nullable Object, @Nullable Object> map, List<@Nullable Object> items) {
      map.clear();
      for (int i = items.size() - 2; i >= 0; i -= 2) {
        map.put(items.get(i), items.get(i + 1));
      }
    }
  }

  /**
   * It probes linearly, so its first few entries may have wrapped round from the end of its table.
   * Those must go in last, and only trying tells how many they are.
   */
  @Adapts(
      value = IdentityHashMap.class,
      traits = {MAP, UNORDERED})
  public static final class OfIdentityHashMap
      extends Refilled<IdentityHashMap<@Nullable Object, @Nullable Object>>
      implements HashTableAdapter<IdentityHashMap<@Nullable Object, @Nullable Object>> {
    private static final int LONGEST_RUN = 64;

    /** For generated code. */
    public OfIdentityHashMap() {
      super(settings -> new IdentityHashMap<>());
    }

    @Override
    public int buckets(IdentityHashMap<@Nullable Object, @Nullable Object> map) {
      return Buckets.of(map.keySet().spliterator());
    }

    @Override
    public boolean makesTrees(IdentityHashMap<@Nullable Object, @Nullable Object> map) {
      return false;
    }

    @Override
    public void write(
        IdentityHashMap<@Nullable Object, @Nullable Object> map, List<@Nullable Object> items) {
      int size = items.size();
      int wrapped = 0;
      do {
        map.clear();
        for (int i = 0; i < size; i += 2) {
          int at = (i + 2 * wrapped) % size;
          map.put(items.get(at), items.get(at + 1));
        }
      } while (++wrapped < Math.min(LONGEST_RUN, size / 2) && !isInOrder(map, items));
    }

    private static boolean isInOrder(Map<?, ?> map, List<@Nullable Object> items) {
      int i = 0;
      for (Object key : map.keySet()) {
        if (key != items.get(i)) {
          return false;
        }
        i += 2;
      }
      return true;
    }
  }

  /** A map whose setting is its comparator, which a copy shares. */
  private abstract static class Sorted<M extends SortedMap<@Nullable Object, @Nullable Object>>
      extends Refilled<M> {
    Sorted(Function<@Nullable Comparator<@Nullable Object>, M> factory) {
      super(settings -> factory.apply(Settings.comparator(settings)));
    }

    @Override
    public @Nullable Object settings(M map) {
      return map.comparator();
    }

    @Override
    public boolean fits(M source, M target) {
      return Settings.maySortAlike(source.comparator(), target.comparator());
    }

    /** A tree remembers nothing of its keys but their order, which is checked anyway. */
    @Override
    public boolean finds(M map, @Nullable Object key) {
      return true;
    }
  }

  /** Adapts {@link TreeMap}. */
  @Adapts(
      value = TreeMap.class,
      traits = {MAP, SORTED})
  public static final class OfTreeMap extends Sorted<TreeMap<@Nullable Object, @Nullable Object>> {
    /** For generated code. */
    public OfTreeMap() {
      super(TreeMap::new);
    }
  }

  /** Adapts {@link ConcurrentSkipListMap}. */
  @Adapts(
      value = ConcurrentSkipListMap.class,
      traits = {MAP, SORTED})
  public static final class OfConcurrentSkipListMap
      extends Sorted<ConcurrentSkipListMap<@Nullable Object, @Nullable Object>> {
    /** For generated code. */
    public OfConcurrentSkipListMap() {
      super(ConcurrentSkipListMap::new);
    }
  }

  /** Compares by lookups, since its iterator allocates. Its order follows from its keys. */
  @Adapts(value = EnumMap.class, traits = MAP)
  public static final class OfEnumMap extends MapAdapter<Map<@Nullable Object, @Nullable Object>>
      implements ContainerAdapter.Comparing<Map<@Nullable Object, @Nullable Object>> {
    /** For generated code. */
    public OfEnumMap() {
      super(OfEnumMap::empty);
    }

    @SuppressWarnings("unchecked") // The class is that of a key.
    private static <E extends Enum<E>> Map<@Nullable Object, @Nullable Object> empty(
        @Nullable Object settings) {
      return settings instanceof Class<?> type
          ? untyped(new EnumMap<>((Class<E>) type))
          : cloneOf(Objects.requireNonNull(settings));
    }

    private static Map<@Nullable Object, @Nullable Object> cloneOf(Object map) {
      return untyped(((EnumMap<?, ?>) map).clone());
    }

    /** Returns the class of the keys, or else a clone: an empty map does not show that class. */
    @Override
    public Object settings(Map<@Nullable Object, @Nullable Object> map) {
      return map.isEmpty()
          ? cloneOf(map)
          : ((Enum<?>) map.keySet().iterator().next()).getDeclaringClass();
    }

    @Override
    public boolean holds(
        Map<@Nullable Object, @Nullable Object> map, @Nullable Object[] items, int from, int size) {
      if (map.size() * 2 != size) {
        return false;
      }
      for (int i = from; i < from + size; i += 2) {
        if (map.get(items[i]) != items[i + 1] || !map.containsKey(items[i])) {
          return false;
        }
      }
      return true;
    }

    @Override
    public boolean fits(
        Map<@Nullable Object, @Nullable Object> source,
        Map<@Nullable Object, @Nullable Object> target) {
      if (source.isEmpty()) {
        return true;
      }
      // An empty target shows its key type only by refusing another.
      try {
        cloneOf(target).put(source.keySet().iterator().next(), null);
        return true;
      } catch (ClassCastException otherEnum) {
        return false;
      }
    }
  }

  @SuppressWarnings("unchecked") // Entries only go back into a map like the one they left.
  private static Map<@Nullable Object, @Nullable Object> untyped(Object map) {
    return (Map<@Nullable Object, @Nullable Object>) map;
  }
}
