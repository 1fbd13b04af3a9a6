package dev.midtick.internal.type;

import dev.midtick.adapter.ContainerAdapter;

/**
 * A built-in adapter of a table whose future order depends on more than its items. The JDK has no
 * way to set that, so a restore can only check it.
 *
 * @param <C> the adapted class
 */
public interface HashTableAdapter<C> extends ContainerAdapter<C> {
  /** Returns a number that rises each time the table grows, or 0 if there is no table yet. */
  int buckets(C container);

  /** Returns whether the table makes a tree of a long bin, as {@code HashMap} does. */
  default boolean makesTrees(C container) {
    return true;
  }
}
