package dev.midtick.internal.type;

import dev.midtick.adapter.ValueAdapter;
import java.util.Objects;

/**
 * One of Midtick's own adapters. Stored checksums were computed from {@link #view} and not from the
 * bytes of {@link #write}, so it keeps that. Its {@link #save} can reuse the result for any object.
 *
 * @param <T> the adapted class
 * @param <S> the saved form
 */
public interface BuiltInValueAdapter<T, S> extends ValueAdapter<T, S> {
  /** Implements {@link BlobShape#view}. Equal views must mean equal bytes, and the reverse. */
  Object view(S saved);

  /** Implements {@link BlobShape#isIndexed}. */
  default boolean isIndexed() {
    return false;
  }

  /** Returns how many steps a restore takes beyond copying the saved form. */
  default long stepsToRestore(S saved) {
    return 0;
  }

  /** Implements {@link BlobShape#same}. */
  default boolean same(S a, S b) {
    return Objects.deepEquals(a, b);
  }
}
