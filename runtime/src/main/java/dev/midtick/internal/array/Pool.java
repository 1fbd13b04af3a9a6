package dev.midtick.internal.array;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Keeps {@link Pooled} memory that nobody holds, so that a steady game allocates none. It never has
 * more than was once in use.
 *
 * @param <T> what it keeps
 */
public final class Pool<T extends Pooled> {
  /**
   * Makes what a pool keeps.
   *
   * @param <T> what it makes
   */
  public interface Factory<T> {
    /** Returns new memory with room for {@code capacity} entries. */
    T create(Pool<?> home, int capacity);
  }

  private static final Pooled[] NONE = {};

  private final int largest;
  private final Factory<T> factory;

  /** The free memory, in one chain for each bit length of its capacity. */
  private @Nullable Pooled[] free = NONE;

  /** Takes the largest size that will be asked for. */
  public Pool(int largest, Factory<T> factory) {
    this.largest = largest;
    this.factory = factory;
  }

  /**
   * Returns memory that the caller alone holds, with room for {@code size} entries. That is {@code
   * held} if it will do. Else the caller no longer holds that, and the entries are arbitrary.
   */
  public T writable(@Nullable T held, int size) {
    if (held == null) {
      return take(size, size);
    } else if (held.isWritable(size)) {
      return held;
    }
    boolean grows = held.capacity > 0 && size > held.capacity;
    T next = take(size, grows ? roomToGrow(size) : size);
    held.release();
    return next;
  }

  /** Leaves the free memory to the garbage collector. */
  public void clear() {
    free = NONE;
  }

  @SuppressWarnings("unchecked") // Only what the factory made has this pool as its home.
  private T take(int size, int capacity) {
    Pooled found = pop(chainOf(size));
    if (found == null || found.capacity < size) {
      // What is too small is dropped, so that a chain's capacities rise until they suffice.
      int wanted = found == null ? capacity : roomToGrow(size);
      found = pop(chainOf(size) + 1);
      found = found != null ? found : factory.create(this, wanted);
    }
    found.hold();
    return (T) found;
  }

  private int roomToGrow(int size) {
    return (int) Math.min(largest, size + (long) (size >> 2));
  }

  private @Nullable Pooled pop(int chain) {
    Pooled first = chain < free.length ? free[chain] : null;
    if (first != null) {
      free[chain] = first.nextFree;
      first.nextFree = null;
    }
    return first;
  }

  void give(Pooled memory) {
    int chain = chainOf(memory.capacity);
    if (chain >= free.length) {
      free = Arrays.copyOf(free, chain + 1);
    }
    memory.nextFree = free[chain];
    free[chain] = memory;
  }

  private static int chainOf(int size) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(size);
  }
}
