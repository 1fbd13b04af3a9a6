package dev.midtick.internal;

import dev.midtick.internal.platform.BinaryNames;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stands for the JDK's immutable containers where {@link ImmutableCalls} finds none. As in the JDK,
 * there is one empty container of each kind, since checksums see which fields share an object.
 */
@SuppressWarnings("serial") // As in the JDK, they are serializable if their items are.
final class ImmutableWrappers {
  static final String JDKS = "java.util.ImmutableCollections$";

  private ImmutableWrappers() {}

  @SuppressWarnings("unchecked") // It is empty.
  static <E extends @Nullable Object> List<E> list(List<E> items, boolean takesNull) {
    return !items.isEmpty()
        ? new OfList<>(items, takesNull)
        : (List<E>) (takesNull ? OfList.EMPTY_TAKING_NULL : OfList.EMPTY);
  }

  @SuppressWarnings("unchecked") // It is empty.
  static <E> Set<E> set(Set<E> items) {
    return items.isEmpty() ? (Set<E>) OfSet.EMPTY : new OfSet<>(items);
  }

  @SuppressWarnings("unchecked") // It is empty.
  static <K, V> Map<K, V> map(Map<K, V> entries) {
    return entries.isEmpty() ? (Map<K, V>) OfMap.EMPTY : new OfMap<>(entries);
  }

  /** Returns whether this is a wrapper that the JDK's {@code copyOf} would return as it is. */
  static boolean isOwnCopy(Object container) {
    return container instanceof OfList<?> list
        ? !list.takesNull
        : container instanceof OfSet || container instanceof OfMap;
  }

  private static final class OfList<E extends @Nullable Object> extends AbstractList<E>
      implements RandomAccess, Serializable {
    static final List<?> EMPTY = new OfList<>(Collections.emptyList(), false);
    static final List<?> EMPTY_TAKING_NULL = new OfList<>(Collections.emptyList(), true);

    static {
      BinaryNames.put(OfList.class, JDKS + "ListN");
    }

    private final List<E> items;
    private final boolean takesNull;

    OfList(List<E> items, boolean takesNull) {
      this.items = items;
      this.takesNull = takesNull;
    }

    @Override
    public E get(int index) {
      return items.get(index);
    }

    @Override
    public int size() {
      return items.size();
    }
  }

  private static final class OfSet<E> extends AbstractSet<E> implements Serializable {
    static final Set<?> EMPTY = new OfSet<>(Collections.emptySet());

    static {
      BinaryNames.put(OfSet.class, JDKS + "SetN");
    }

    private final Set<E> items;

    OfSet(Set<E> items) {
      this.items = items;
    }

    @Override
    public boolean contains(@Nullable Object item) {
      return items.contains(item);
    }

    @Override
    public Iterator<E> iterator() {
      return items.iterator();
    }

    @Override
    public int size() {
      return items.size();
    }
  }

  private static final class OfMap<K, V> extends AbstractMap<K, V> implements Serializable {
    static final Map<?, ?> EMPTY = new OfMap<>(Collections.emptyMap());

    static {
      BinaryNames.put(OfMap.class, JDKS + "MapN");
    }

    private final Map<K, V> entries;

    OfMap(Map<K, V> entries) {
      this.entries = entries;
    }

    @Override
    public @Nullable V get(@Nullable Object key) {
      return entries.get(key);
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
      return entries.containsKey(key);
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
      return entries.entrySet();
    }
  }
}
