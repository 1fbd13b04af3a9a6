package dev.midtick.internal.codec.write;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.copy.Probing;
import dev.midtick.internal.snapshot.SavedObjects;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.CollectionLayout;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells whether a loader can place anew the keys in the hash tables of a library's class. */
final class TableProbing {
  /** So many keys do not all lie where a way of probing would put them by chance. */
  private static final int ENOUGH_KEYS = 16;

  private long explained;
  private boolean isUnexplained;

  private TableProbing() {}

  /** Returns false only for a class of tables, after a look at some that hash by identity. */
  static boolean isKnown(SavedObjects tables) {
    ClassShape shape = tables.shape();
    CollectionLayout layout = shape.backing();
    if (layout == null || layout.style() != CollectionLayout.Style.TABLE) {
      return true;
    } else if (layout.hasStash() || !shape.has(Catalog.Trait.LOOKUP)) {
      return false;
    }
    TableProbing probing = new TableProbing();
    tables.forEach(
        (table, id, row) -> {
          if (probing.explained < ENOUGH_KEYS
              && shape.link(table, layout.elements().column()) instanceof Object[] keys) {
            probing.examine(keys, layout.hashesByIdentity());
          }
        });
    return !probing.isUnexplained;
  }

  private void examine(@Nullable Object[] keys, boolean hashesByIdentity) {
    for (Object key : keys) {
      if (key != null && !hashesByIdentity && key.hashCode() != System.identityHashCode(key)) {
        return;
      }
    }
    long count = Arrays.stream(keys).filter(Objects::nonNull).count();
    explained += count;
    isUnexplained |=
        count > 0
            && (count == keys.length
                || Arrays.stream(Probing.values())
                    .noneMatch(way -> way.explains(keys, System::identityHashCode)));
  }
}
