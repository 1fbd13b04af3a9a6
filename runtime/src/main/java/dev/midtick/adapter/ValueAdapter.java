package dev.midtick.adapter;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Saves a mutable object that holds no other state, such as a generator or a bit grid, through its
 * methods. Mark the implementation with {@link Adapts}.
 *
 * <p>Each generated {@code Ops} object has an instance of its own, and calls it from one thread at
 * a time.
 *
 * @param <T> the adapted class
 * @param <S> the saved form, which shares nothing mutable with the live object. Snapshots keep only
 *     one of two forms that are equal by {@link java.util.Objects#deepEquals}.
 */
public interface ValueAdapter<T, S> {
  /**
   * Returns the state of {@code live}, and leaves {@code live} as it was.
   *
   * @param reuse null, or an earlier result for the same object that is no longer needed. Filling
   *     and returning it keeps snapshots from allocating.
   */
  S save(T live, @Nullable S reuse);

  /** Gives {@code live} a saved state. It must neither change nor keep {@code saved}. */
  void restore(S saved, T live);

  /** Returns a new object that {@linkplain #fits fits} a saved state. {@link #restore} follows. */
  T create(S saved);

  /**
   * Returns whether {@code live} can take a state that was saved from another object. Override it
   * if objects have something for life, such as a width. A copy then replaces those that differ.
   */
  default boolean fits(S saved, T live) {
    return true;
  }

  /**
   * Writes a saved state. Checksums and diffs see these bytes, so two states must give the same
   * bytes exactly if they are equal, on every JVM.
   */
  void write(S saved, DataOutput out) throws IOException;

  /**
   * Reads what {@link #write} wrote. The input may be damaged, so check a length before you
   * allocate for it.
   */
  S read(DataInput in) throws IOException;
}
