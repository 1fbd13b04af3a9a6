package dev.midtick.internal.type.jdk;

import static dev.midtick.adapter.ContainerAdapter.Trait.HASHED;
import static dev.midtick.adapter.ContainerAdapter.Trait.SORTED;
import static dev.midtick.adapter.ContainerAdapter.Trait.UNORDERED;

import dev.midtick.adapter.Adapts;
import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.internal.type.EditingAdapter;
import dev.midtick.internal.type.HashTableAdapter;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The adapters of the JDK's mutable sets. */
@SuppressWarnings("NonApiType") // Games hold exactly these classes.
public final class Sets {
  private Sets() {}

  /** A set that can lose and gain members while the others stay as they are. */
  private abstract static class Hashed<S extends Set<@Nullable Object>> extends CollectionAdapter<S>
      implements EditingAdapter<S> {
    Hashed(Function<@Nullable Object, S> factory) {
      super(factory);
    }

    @Override
    public void edit(S set, List<@Nullable Object> items) {
      InPlaceEditor.editMembers(set, items);
    }
  }

  /** Adapts {@link HashSet}. */
  @Adapts(
      value = HashSet.class,
      traits = {HASHED, UNORDERED})
  public static final class OfHashSet extends Hashed<HashSet<@Nullable Object>>
      implements HashTableAdapter<HashSet<@Nullable Object>> {
    /** For generated code. */
    public OfHashSet() {
      super(settings -> new HashSet<>());
    }

    /** Makes a set that was never used create its table, which nothing else can tell. */
    @Override
    public int buckets(HashSet<@Nullable Object> set) {
      int buckets = Buckets.of(set.spliterator());
      if (buckets > 0 || !set.isEmpty()) {
        return buckets;
      }
      set.add(null);
      set.clear();
      return Buckets.of(set.spliterator());
    }
  }

  /** Adapts {@link LinkedHashSet}. */
  @Adapts(value = LinkedHashSet.class, traits = HASHED)
  public static final class OfLinkedHashSet extends Hashed<LinkedHashSet<@Nullable Object>> {
    /** For generated code. */
    public OfLinkedHashSet() {
      super(settings -> new LinkedHashSet<>());
    }
  }

  /** Adapts {@link CopyOnWriteArraySet}. */
  @Adapts(value = CopyOnWriteArraySet.class, traits = HASHED)
  public static final class OfCopyOnWriteArraySet
      extends CollectionAdapter<CopyOnWriteArraySet<@Nullable Object>> {
    /** For generated code. */
    public OfCopyOnWriteArraySet() {
      super(settings -> new CopyOnWriteArraySet<>());
    }
  }

  /** Adapts a concurrent set. Its setting is the map behind it, which the state may hold too. */
  @Adapts(
      value = ConcurrentHashMap.KeySetView.class,
      traits = {HASHED, UNORDERED})
  public static final class OfKeySetView
      extends Hashed<ConcurrentHashMap.KeySetView<@Nullable Object, ?>>
      implements HashTableAdapter<ConcurrentHashMap.KeySetView<@Nullable Object, ?>> {
    /** For generated code. */
    public OfKeySetView() {
      super(map -> ConcurrentHashMap.newKeySet());
    }

    @Override
    public int buckets(ConcurrentHashMap.KeySetView<@Nullable Object, ?> keys) {
      return Buckets.of(keys.spliterator());
    }

    @Override
    public Object settings(ConcurrentHashMap.KeySetView<@Nullable Object, ?> keys) {
      return keys.getMap();
    }

    @Override
    public boolean fits(
        ConcurrentHashMap.KeySetView<@Nullable Object, ?> source,
        ConcurrentHashMap.KeySetView<@Nullable Object, ?> target) {
      return true;
    }

    @Override
    public boolean isView(ConcurrentHashMap.KeySetView<@Nullable Object, ?> keys) {
      return keys.getMappedValue() == null;
    }
  }

  /** A range or a reversal of a sorted set has the set's own class, but is traversed otherwise. */
  private static boolean isTraversedOtherwise(Set<?> set, Set<?> plain) {
    return set.spliterator().getClass() != plain.spliterator().getClass();
  }

  /** Compares through an iterator of its own, which the JIT compiler can then keep off the heap. */
  @Adapts(value = TreeSet.class, traits = SORTED)
  public static final class OfTreeSet extends SortedAdapter<TreeSet<@Nullable Object>>
      implements ContainerAdapter.Comparing<TreeSet<@Nullable Object>> {
    /** For generated code. */
    public OfTreeSet() {
      super(TreeSet::new, TreeSet::comparator);
    }

    @Override
    public boolean holds(
        TreeSet<@Nullable Object> set, @Nullable Object[] items, int from, int size) {
      if (set.size() != size) {
        return false;
      }
      int i = from;
      for (Object member : set) {
        if (member != items[i++]) {
          return false;
        }
      }
      return true;
    }

    @Override
    public boolean isView(TreeSet<@Nullable Object> set) {
      return isTraversedOtherwise(set, new TreeSet<>());
    }
  }

  /** Adapts {@link ConcurrentSkipListSet}. */
  @Adapts(value = ConcurrentSkipListSet.class, traits = SORTED)
  public static final class OfConcurrentSkipListSet
      extends SortedAdapter<ConcurrentSkipListSet<@Nullable Object>> {
    /** For generated code. */
    public OfConcurrentSkipListSet() {
      super(ConcurrentSkipListSet::new, ConcurrentSkipListSet::comparator);
    }

    @Override
    public boolean isView(ConcurrentSkipListSet<@Nullable Object> set) {
      return isTraversedOtherwise(set, new ConcurrentSkipListSet<>());
    }
  }

  /** Compares by lookups, since its iterator allocates. Its order follows from its members. */
  @Adapts(value = EnumSet.class, subclasses = true)
  public static final class OfEnumSet extends CollectionAdapter<Set<@Nullable Object>>
      implements ContainerAdapter.Comparing<Set<@Nullable Object>> {
    /** For generated code. */
    public OfEnumSet() {
      super(OfEnumSet::empty);
    }

    @SuppressWarnings("unchecked") // Only members of a set like it are added.
    private static <E extends Enum<E>> Set<@Nullable Object> empty(@Nullable Object settings) {
      EnumSet<E> set =
          settings instanceof Class<?> type
              ? EnumSet.noneOf((Class<E>) type)
              : ((EnumSet<E>) Objects.requireNonNull(settings)).clone();
      return (Set<@Nullable Object>) (Set<?>) set;
    }

    /** Returns the enum's class, or else an empty set: one without constants cannot be seen. */
    @Override
    public Object settings(Set<@Nullable Object> set) {
      EnumSet<?> members = (EnumSet<?>) (Set<?>) set;
      EnumSet<?> some = members.isEmpty() ? EnumSet.complementOf(members) : members;
      return some.isEmpty() ? some : some.iterator().next().getDeclaringClass();
    }

    @Override
    public boolean holds(Set<@Nullable Object> set, @Nullable Object[] items, int from, int size) {
      if (set.size() != size) {
        return false;
      }
      for (int i = from; i < from + size; i++) {
        if (!set.contains(items[i])) {
          return false;
        }
      }
      return true;
    }
  }
}
