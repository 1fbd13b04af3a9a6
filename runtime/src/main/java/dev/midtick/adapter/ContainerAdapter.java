package dev.midtick.adapter;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Saves a collection of other state through its methods. The adapter lists the items and puts them
 * back; Midtick saves, copies and blends the items themselves. Mark the implementation with {@link
 * Adapts}.
 *
 * <p>The items are all the state that a container has. If it has more, such as a cursor, make that
 * an item too, in a box. Boxes are compared by value, and other items by identity.
 *
 * <p>Each generated {@code Ops} object has an instance of its own, and calls it from one thread at
 * a time. A list or array that it is passed is valid only during that call, and is read-only.
 *
 * @param <C> the adapted class, with {@code Object} for its type arguments
 */
public interface ContainerAdapter<C> {
  /** What sets a container apart from a plain list. See {@link Adapts#traits}. */
  enum Trait {
    /** The items are key, value, key, value. The traits below that speak of keys mean these. */
    MAP,
    /** It has exactly one item, so a path gives no index. */
    BOX,
    /** The order follows from hash codes, so checksums and diffs ignore it. */
    UNORDERED,
    /** It calls its keys' {@code hashCode}, so it is written after them. */
    HASHED,
    /** It compares its keys, so it is written after them. */
    SORTED,
    /** It never changes. It is never written, and {@link #create} is given the items. */
    IMMUTABLE,
    /**
     * It shows another container, and is written after that one. {@link #create} is given the
     * items, and is called only if the state does not hold that container.
     */
    VIEW,
    /** It is a view that cannot be changed, so {@link #write} throws. */
    READ_ONLY
  }

  /** Gives {@code out} every item, in an order from which {@link #write} rebuilds the container. */
  void read(C container, ItemSink out);

  /** Makes a container hold exactly {@code items}, so that {@link #read} gives them in order. */
  void write(C container, List<@Nullable Object> items);

  /**
   * Returns a new container.
   *
   * @param settings what {@link #settings} returned for the container that it stands for
   * @param items the items of a container that is {@link Trait#IMMUTABLE} or a {@link Trait#VIEW}.
   *     For any other this is empty, and {@link #write} follows.
   */
  C create(@Nullable Object settings, List<@Nullable Object> items);

  /**
   * Returns what a container is given when it is made and keeps for life: an immutable value such
   * as a capacity, a record of several, or a comparator. Checksums and diffs do not look at it.
   */
  default @Nullable Object settings(C container) {
    return null;
  }

  /** Returns whether {@code target} behaves as {@code source} does once it has the same items. */
  default boolean fits(C source, C target) {
    return Objects.equals(settings(source), settings(target));
  }

  /**
   * Returns whether a lookup finds a key that the container holds, as it may not once the key has
   * changed. One that is {@link Trait#HASHED}, and no {@link Map} or {@link Set}, must override it.
   */
  default boolean finds(C container, @Nullable Object key) {
    return container instanceof Map<?, ?> map
        ? map.containsKey(key)
        : !(container instanceof Set<?> set) || set.contains(key);
  }

  /**
   * Returns whether this container shows a part of another, for a class that has such objects
   * besides plain ones, as {@code TreeSet} has. Midtick then refuses to copy it as a plain one.
   */
  default boolean isView(C container) {
    return false;
  }

  /**
   * An adapter that can tell faster than by {@link #read} that a container has not changed. Each
   * snapshot asks that of each container.
   *
   * @param <C> the adapted class
   */
  interface Comparing<C> extends ContainerAdapter<C> {
    /** Returns whether {@link #read} would give the {@code size} items from {@code from} on. */
    boolean holds(C container, @Nullable Object[] items, int from, int size);
  }
}
