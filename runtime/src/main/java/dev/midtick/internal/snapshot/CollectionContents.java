package dev.midtick.internal.snapshot;

import dev.midtick.internal.Field;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.IdentityIndex;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.CollectionLayout;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the contents of saved library collections in their backing arrays, by their {@link
 * CollectionLayout}. Each slot of the contents is a slot of such an array, or of the collection.
 */
final class CollectionContents {
  // An entry in the directory. That of a hash table goes on with the places that are in use.
  private static final int KEYS = 0;
  private static final int VALUES = 1;
  private static final int COUNT = 2;
  private static final int HEAD = 3;
  private static final int CAPACITY = 4;
  private static final int ZERO_VALUE = 5;
  private static final int PLACES = 6;

  /** The head of a hash table. */
  private static final int SCATTERED = -1;

  /** The place of the key 0, which a table of numbers keeps apart. */
  private static final int ZERO_KEY = -1;

  private final StateView view;
  private final IntStack directory = new IntStack();
  private final IdentityIndex order = new IdentityIndex();
  private final IntStack sorted = new IntStack();

  /** By a collection's id, where its entry starts; 0 until it has one. */
  private int[] entries = {};

  private int foundSlot;

  CollectionContents(StateView view) {
    this.view = view;
  }

  /** Starts on another state. */
  void start(int idLimit) {
    entries = Refs.reserve(entries, idLimit);
    Arrays.fill(entries, 0, idLimit, 0);
    directory.clear();
    directory.push(0);
  }

  /** Returns the number of slots in a collection's contents. */
  int size(int collection) {
    int entry = entryOf(collection);
    return directory.get(entry + COUNT) * view.type(collection).contents().form().width();
  }

  /**
   * Returns the node that holds a slot of a collection's contents, or 0 for the key 0. {@link
   * #foundSlot} then says where.
   */
  int find(int collection, int slot) {
    int entry = entryOf(collection);
    int values = directory.get(entry + VALUES);
    boolean isValue = values != 0 && slot % 2 == 1;
    int item = values != 0 ? slot / 2 : slot;
    int head = directory.get(entry + HEAD);
    if (head == SCATTERED) {
      foundSlot = directory.get(entry + PLACES + item);
      if (foundSlot == ZERO_KEY) {
        foundSlot = directory.get(entry + ZERO_VALUE);
        return isValue ? collection : 0;
      }
    } else {
      foundSlot = head == 0 ? item : (head + item) % directory.get(entry + CAPACITY);
    }
    return isValue ? values : directory.get(entry + KEYS);
  }

  /** Returns the array whose first slots are the contents, or 0 if they lie otherwise. */
  int plainArray(int collection) {
    int entry = entryOf(collection);
    return directory.get(entry + HEAD) == 0 && directory.get(entry + VALUES) == 0
        ? directory.get(entry + KEYS)
        : 0;
  }

  int foundSlot() {
    return foundSlot;
  }

  private int entryOf(int collection) {
    if (entries[collection] == 0) {
      add(
          collection,
          Objects.requireNonNull(((ClassShape) view.type(collection).shape()).backing()));
    }
    return entries[collection];
  }

  private void add(int collection, CollectionLayout layout) {
    int keyList = linked(collection, layout.order());
    int listed = keyList == 0 ? 0 : size(keyList);
    int keys = linked(collection, layout.elements());
    int capacity = keys == 0 ? 0 : view.size(keys);
    boolean table = layout.style() == CollectionLayout.Style.TABLE;
    int entry = directory.size();
    entries[collection] = entry;
    directory.push(keys);
    directory.push(linked(collection, layout.values()));
    directory.push(0);
    directory.push(table ? SCATTERED : number(collection, layout.head()));
    directory.push(capacity);
    directory.push(slotOf(collection, layout.zeroValue()));
    int count;
    if (table) {
      addPlaces(keys, capacity, number(collection, layout.hasZeroKey()) != 0);
      // A cuckoo table leaves removed keys at the end of its stash, which is the end of the array.
      while (layout.size() != null
          && directory.size() - entry - PLACES > Math.max(0, number(collection, layout.size()))) {
        directory.pop();
      }
      count = directory.size() - entry - PLACES;
      if (keyList != 0) {
        sortPlaces(entry, keyList, listed);
      }
    } else if (layout.style() == CollectionLayout.Style.BITS) {
      count = capacity;
      while (count > 0 && view.bits(keys, count - 1) == 0) {
        count--;
      }
    } else {
      count = Math.max(0, Math.min(capacity, number(collection, layout.size())));
    }
    directory.set(entry + COUNT, count);
  }

  private void addPlaces(int keys, int capacity, boolean hasZeroKey) {
    if (hasZeroKey) {
      directory.push(ZERO_KEY);
    }
    boolean references = capacity > 0 && view.kind(keys, 0).isReference();
    for (int place = 0; place < capacity; place++) {
      if (references ? view.value(keys, place) != null : view.bits(keys, place) != 0) {
        directory.push(place);
      }
    }
  }

  /** Puts the places in the order of the table's list of keys. Keys that it lacks go last. */
  private void sortPlaces(int entry, int keyList, int listed) {
    sorted.clear();
    for (int i = 0; i < listed; i++) {
      Object key = view.value(find(keyList, i), foundSlot);
      if (key != null && order.idOf(key) == 0) {
        order.add(key);
        sorted.push(-1);
      }
    }
    for (int i = entry + PLACES; i < directory.size(); i++) {
      int place = directory.get(i);
      int rank = order.idOf(Objects.requireNonNull(view.value(directory.get(entry + KEYS), place)));
      if (rank == 0 || sorted.get(rank - 1) >= 0) {
        sorted.push(place);
      } else {
        sorted.set(rank - 1, place);
      }
    }
    order.clear();
    for (int i = 0, next = entry + PLACES; i < sorted.size(); i++) {
      if (sorted.get(i) >= 0) {
        directory.set(next++, sorted.get(i));
      }
    }
  }

  private int slotOf(int collection, @Nullable Field field) {
    return field == null ? -1 : view.type(collection).fields().indexOf(field);
  }

  private int linked(int collection, @Nullable Field field) {
    return field == null ? 0 : view.child(collection, slotOf(collection, field));
  }

  private int number(int collection, @Nullable Field field) {
    return field == null ? 0 : (int) view.bits(collection, slotOf(collection, field));
  }
}
