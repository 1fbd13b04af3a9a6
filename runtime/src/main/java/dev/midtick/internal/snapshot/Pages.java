package dev.midtick.internal.snapshot;

import dev.midtick.internal.array.Pool;
import dev.midtick.internal.array.Pooled;
import dev.midtick.internal.array.Refs;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Work on the arrays in which a saved table holds its pages. The pages fill an array's start. */
final class Pages {
  private Pages() {}

  /** Returns an array with room for {@code count} pages, and lets go of those past them. */
  static <T extends Pooled> @Nullable T[] resize(@Nullable T[] pages, int count) {
    release(pages, count);
    return count <= pages.length ? pages : Arrays.copyOf(pages, Refs.grow(pages.length, count));
  }

  /** Lets go of the pages from {@code first} on. */
  static void release(@Nullable Pooled[] pages, int first) {
    for (int i = first; i < pages.length; i++) {
      Pooled page = pages[i];
      if (page == null) {
        return;
      }
      page.release();
      pages[i] = null;
    }
  }

  /** Returns a page that may be missing. */
  static <T extends Pooled> @Nullable T orNull(@Nullable T[] pages, int page) {
    return page < pages.length ? pages[page] : null;
  }

  /** Returns a page that is there. */
  static <T extends Pooled> T get(@Nullable T[] pages, int page) {
    return Objects.requireNonNull(pages[page]);
  }

  /** Makes a page shared with whoever else holds {@code next}. */
  static <T extends Pooled> void share(@Nullable T[] pages, int page, T next) {
    if (pages[page] != next) {
      pages[page] = Pooled.exchange(pages[page], next);
    }
  }

  /** Returns the page, which is first replaced if others share it or if it is too small. */
  static <T extends Pooled> T writable(@Nullable T[] pages, int page, Pool<T> pool, int size) {
    T own = pool.writable(pages[page], size);
    if (pages[page] != own) {
      pages[page] = own;
    }
    return own;
  }
}
