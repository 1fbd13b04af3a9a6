package dev.midtick.internal.type;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The JDK containers that the general collection and map shapes would get wrong, or allocate for.
 */
final class SpecialShapes {
  private SpecialShapes() {}

  /** Checked by lookups, since its iterator allocates. Its order follows from its members. */
  static final class OfEnumSet extends CollectionShape {
    OfEnumSet() {
      super("EnumSet", (source, items) -> ((EnumSet<?>) source).clone());
    }

    @Override
    public boolean holds(
        Object container, @Nullable Object[] items, int from, int size, Items scratch) {
      return ((EnumSet<?>) container).size() == size && findsAll(container, items, from, size);
    }

    @Override
    public boolean fits(Object source, Object target) {
      return universe((EnumSet<?>) source).equals(universe((EnumSet<?>) target));
    }

    private static <E extends Enum<E>> Set<E> universe(EnumSet<E> set) {
      EnumSet<E> all = EnumSet.complementOf(set);
      all.addAll(set);
      return all;
    }
  }

  /** Checked by lookups, since its iterator allocates. Its order follows from its keys. */
  static final class OfEnumMap extends MapShape {
    OfEnumMap() {
      super("EnumMap", (source, items) -> ((EnumMap<?, ?>) source).clone());
    }

    @Override
    public boolean holds(
        Object container, @Nullable Object[] items, int from, int size, Items scratch) {
      EnumMap<?, ?> map = (EnumMap<?, ?>) container;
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
    public boolean fits(Object source, Object target) {
      EnumMap<?, ?> from = (EnumMap<?, ?>) source;
      if (from.isEmpty()) {
        return true;
      }
      // An EnumMap shows its key type only by refusing another.
      try {
        map(((EnumMap<?, ?>) target).clone()).put(from.keySet().iterator().next(), null);
        return true;
      } catch (ClassCastException otherEnum) {
        return false;
      }
    }
  }

  /** Read through an iterator of its own, which the JIT compiler can then keep off the heap. */
  static final class OfTreeSet extends CollectionShape {
    OfTreeSet() {
      super("TreeSet", (source, items) -> new TreeSet<>(Comparators.of(source)), Trait.SORTED);
    }

    @Override
    public boolean holds(
        Object container, @Nullable Object[] items, int from, int size, Items scratch) {
      TreeSet<?> set = (TreeSet<?>) container;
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
  }

  /** It puts a new entry at the head of its chain, so it is refilled backwards. */
  static final class OfHashtable extends MapShape {
    @SuppressWarnings("JdkObsolete") // Games hold these, so they must be saved.
    OfHashtable() {
      super("Hashtable", (source, items) -> new Hashtable<>(), Trait.HASHED, Trait.UNORDERED);
    }

    @Override
    public void write(Object container, @Nullable Object[] items, int from, int size) {
      map(container).clear();
      for (int i = from + size - 2; i >= from; i -= 2) {
        map(container).put(items[i], items[i + 1]);
      }
    }
  }

  /**
   * It probes linearly, so its first few entries may have wrapped round from the end of its table.
   * Those must go in last, and only trying tells how many they are.
   */
  static final class OfIdentityMap extends MapShape {
    private static final int LONGEST_RUN = 64;

    OfIdentityMap() {
      super("IdentityHashMap", (source, items) -> new IdentityHashMap<>(), Trait.UNORDERED);
    }

    @Override
    public void write(Object container, @Nullable Object[] items, int from, int size) {
      Items scratch = new Items();
      int wrapped = 0;
      do {
        map(container).clear();
        for (int i = 0; i < size; i += 2) {
          int at = from + (i + 2 * wrapped) % size;
          map(container).put(items[at], items[at + 1]);
        }
      } while (++wrapped < Math.min(LONGEST_RUN, size / 2)
          && !holds(container, items, from, size, scratch));
    }
  }

  /** The result of {@code Arrays.asList}: its elements can change, but not its size. */
  static final class OfFixedList extends CollectionShape {
    OfFixedList() {
      super("Arrays.asList", (source, items) -> Arrays.asList(((List<?>) source).toArray()));
    }

    @Override
    public void write(Object container, @Nullable Object[] items, int from, int size) {
      List<@Nullable Object> list = (List<@Nullable Object>) collection(container);
      for (int i = 0; i < size; i++) {
        list.set(i, items[from + i]);
      }
    }

    @Override
    public boolean fits(Object source, Object target) {
      return ((List<?>) source).size() == ((List<?>) target).size();
    }
  }

  /** {@link Optional} and {@link AtomicReference}. */
  static final class OfBox extends ContainerShape {
    OfBox(String name, Trait... traits) {
      super(name, traits);
    }

    @Override
    public void read(Object container, Items out) {
      out.accept(
          container instanceof Optional<?> optional
              ? optional.orElse(null)
              : ((AtomicReference<?>) container).get());
    }

    @Override
    @SuppressWarnings("unchecked") // The item came out of a reference like this one.
    public void write(Object container, @Nullable Object[] items, int from, int size) {
      ((AtomicReference<@Nullable Object>) container).set(items[from]);
    }

    @Override
    public Object create(Object source, @Nullable Object[] items) {
      return source instanceof Optional ? Optional.ofNullable(items[0]) : new AtomicReference<>();
    }
  }

  /** {@link AtomicReferenceArray}. */
  static final class OfAtomicArray extends ContainerShape {
    OfAtomicArray() {
      super("AtomicReferenceArray");
    }

    @SuppressWarnings("unchecked") // Items only go back into an array like the one they left.
    private static AtomicReferenceArray<@Nullable Object> array(Object container) {
      return (AtomicReferenceArray<@Nullable Object>) container;
    }

    @Override
    public void read(Object container, Items out) {
      for (int i = 0; i < array(container).length(); i++) {
        out.accept(array(container).get(i));
      }
    }

    @Override
    public void write(Object container, @Nullable Object[] items, int from, int size) {
      for (int i = 0; i < size; i++) {
        array(container).set(i, items[from + i]);
      }
    }

    @Override
    public Object create(Object source, @Nullable Object[] items) {
      return new AtomicReferenceArray<>(array(source).length());
    }

    @Override
    public boolean fits(Object source, Object target) {
      return array(source).length() == array(target).length();
    }
  }
}
