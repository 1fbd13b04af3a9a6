package dev.midtick.teavm;

import java.util.AbstractCollection;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@link CollectionsMethods} returns. A page has one thread, so they take no lock. */
final class Views {
  private Views() {}

  private abstract static class OfList<T> extends AbstractList<T> {
    final List<T> list;

    OfList(List<T> list) {
      this.list = list;
    }

    @Override
    public T get(int index) {
      return list.get(index);
    }

    @Override
    public int size() {
      return list.size();
    }
  }

  static class ReadOnlyList<T> extends OfList<T> {
    ReadOnlyList(List<T> list) {
      super(list);
    }
  }

  static final class ReadOnlyRandomAccessList<T> extends ReadOnlyList<T> implements RandomAccess {
    ReadOnlyRandomAccessList(List<T> list) {
      super(list);
    }
  }

  static class WritableList<T> extends OfList<T> {
    WritableList(List<T> list) {
      super(list);
    }

    @Override
    public T set(int index, T item) {
      return list.set(index, item);
    }

    @Override
    public void add(int index, T item) {
      list.add(index, item);
    }

    @Override
    public T remove(int index) {
      return list.remove(index);
    }

    @Override
    public void clear() {
      list.clear();
    }
  }

  static final class WritableRandomAccessList<T> extends WritableList<T> implements RandomAccess {
    WritableRandomAccessList(List<T> list) {
      super(list);
    }
  }

  static class WritableCollection<T> extends AbstractCollection<T> {
    final Collection<T> items;

    WritableCollection(Collection<T> items) {
      this.items = items;
    }

    @Override
    public Iterator<T> iterator() {
      return items.iterator();
    }

    @Override
    public int size() {
      return items.size();
    }

    @Override
    public boolean contains(Object item) {
      return items.contains(item);
    }

    @Override
    public boolean add(T item) {
      return items.add(item);
    }

    @Override
    public boolean remove(Object item) {
      return items.remove(item);
    }
  }

  static final class WritableSet<T> extends WritableCollection<T> implements Set<T> {
    WritableSet(Set<T> set) {
      super(set);
    }

    @Override
    @SuppressWarnings("UndefinedEquals") // They are a set.
    public boolean equals(@Nullable Object other) {
      return items.equals(other);
    }

    @Override
    public int hashCode() {
      return items.hashCode();
    }
  }

  static final class WritableMap<K, V> extends AbstractMap<K, V> {
    private final Map<K, V> map;

    WritableMap(Map<K, V> map) {
      this.map = map;
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
      return map.entrySet();
    }

    @Override
    public Set<K> keySet() {
      return map.keySet();
    }

    @Override
    public boolean containsKey(Object key) {
      return map.containsKey(key);
    }

    @Override
    public @Nullable V get(Object key) {
      return map.get(key);
    }

    @Override
    public @Nullable V put(K key, V value) {
      return map.put(key, value);
    }

    @Override
    public @Nullable V remove(Object key) {
      return map.remove(key);
    }
  }
}
