package dev.midtick.internal.type;

import dev.midtick.adapter.ContainerAdapter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A built-in adapter that can undo some changes without a refill. A refill places every key anew,
 * which loses the shape of a table's bins and the place of a key that has changed inside it.
 *
 * @param <C> the adapted class
 */
public interface EditingAdapter<C> extends ContainerAdapter<C> {
  /** Tries to give a container these items. The caller refills one that still differs. */
  void edit(C container, List<@Nullable Object> items);
}
