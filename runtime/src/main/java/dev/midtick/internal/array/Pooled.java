package dev.midtick.internal.array;

import org.jspecify.annotations.Nullable;

/**
 * Memory that several holders can share, and that goes back to its {@link Pool} when the last of
 * them lets go. Only a sole holder may write to it. A holder that never lets go does no harm: the
 * garbage collector then takes the memory.
 */
public abstract class Pooled {
  final Pool<?> home;
  final int capacity;
  @Nullable Pooled nextFree;
  int holders;

  /** Takes the pool that made it, and the number of entries that it has room for. */
  protected Pooled(Pool<?> home, int capacity) {
    this.home = home;
    this.capacity = capacity;
  }

  /** Makes {@code next} held in place of {@code held}, and returns it. */
  public static <T extends Pooled> T exchange(@Nullable T held, T next) {
    next.hold();
    if (held != null) {
      held.release();
    }
    return next;
  }

  /** Returns how many entries it has room for. */
  public final int capacity() {
    return capacity;
  }

  /** Adds a holder. */
  public final void hold() {
    holders++;
  }

  /** Removes a holder. */
  public final void release() {
    if (--holders == 0) {
      forget();
      home.give(this);
    }
  }

  /** Returns whether its one holder may write this many entries to it. */
  public final boolean isWritable(int size) {
    return holders == 1 && size <= capacity;
  }

  /** Lets go of all objects, before it goes back to the pool. */
  protected void forget() {}
}
