package dev.midtick.internal.type;

import dev.midtick.adapter.ContainerAdapter.Trait;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An object that holds any number of references, which are read and written through its methods.
 */
public abstract non-sealed class ContainerShape extends ContentsShape {
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);

  /** Takes the name for checksums and messages. */
  ContainerShape(String name, Trait... traits) {
    super(name);
    this.traits.addAll(List.of(traits));
  }

  /** Returns whether the container has {@code trait}. */
  public final boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /**
   * Returns whether filling the container looks into its keys, so that they must be ready first.
   */
  public final boolean isKeyed() {
    return has(Trait.HASHED) || has(Trait.SORTED);
  }

  /** Adds what {@code container} holds to the empty list {@code out}. */
  public abstract void read(Object container, Items out);

  /** Makes {@code container} hold exactly this range of {@code items}. */
  public abstract void write(Object container, @Nullable Object[] items, int from, int size);

  /**
   * Returns a new container like {@code source}. An immutable one or a view holds {@code items};
   * any other ignores them, and is written later.
   */
  public abstract Object create(Object source, @Nullable Object[] items);

  /** Returns a new, empty container like {@code source}, but with another {@link #companion}. */
  public Object createWith(Object source, Object companion) {
    throw new UnsupportedOperationException(name() + " has no companion");
  }

  /** Returns whether {@code target}, of the same class, can be made to behave as {@code source}. */
  public boolean fits(Object source, Object target) {
    return true;
  }

  /** Returns whether {@code container} holds this range of {@code items}, in this order. */
  public abstract boolean holds(
      Object container, @Nullable Object[] items, int from, int size, Items scratch);

  /** Returns what a container keeps for life, such as its comparator, or null. */
  public @Nullable Object companion(Object container) {
    return null;
  }

  /** Returns whether two containers of one class are both views of another, or both not. */
  public boolean bothOrNeitherAreViews(Object a, Object b) {
    return true;
  }

  /** Returns whether {@code container} is a wrapper that refuses every change. */
  public final boolean refusesWrites(Object container) {
    return has(Trait.READ_ONLY);
  }

  /**
   * Returns 0 if a lookup finds each key, as it may not once a key has changed. Else returns a hash
   * of the positions of those that it misses.
   */
  public int lostKeys(Object container, @Nullable Object[] items, int from, int size) {
    return 0;
  }

  /**
   * Tries to give {@code container} the first {@code size} of {@code items} without placing anew
   * the keys that stay. Returns false if it has no way to try.
   */
  public boolean edit(Object container, @Nullable Object[] items, int size) {
    return false;
  }

  /** Returns whether {@link #buckets} says anything. */
  public boolean hasBuckets() {
    return false;
  }

  /** See {@link HashTableAdapter#buckets}. */
  public int buckets(Object container) {
    return 0;
  }

  /** See {@link HashTableAdapter#makesTrees}. */
  public boolean makesTrees(Object container) {
    return false;
  }

  /** Returns how many items each key takes: two in a map. */
  public final int step() {
    return has(Trait.MAP) ? 2 : 1;
  }

  /** Returns whether the containers are arrays of references. */
  public final boolean isArray() {
    return this instanceof ArrayShape;
  }
}
