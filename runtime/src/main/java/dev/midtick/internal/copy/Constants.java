package dev.midtick.internal.copy;

import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.IdentityIndex;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import org.jspecify.annotations.Nullable;

/**
 * The objects of a target that a static final field holds too, as in {@code tint = Color.WHITE}.
 * Copying into one would change it for the whole program.
 */
final class Constants {
  private final IdentityIndex held = new IdentityIndex();

  /** Takes the target's graph, or null if there is no target. */
  Constants(@Nullable Graph target) {
    if (target == null) {
      return;
    }
    // Only classes that have objects are asked, so that no class is initialized by this.
    for (Table table : target.tables()) {
      if (table.shape() instanceof ClassShape shape) {
        for (ClassAccessor slice : shape.slices()) {
          for (Object constant : slice.constants()) {
            add(constant);
          }
        }
      }
    }
  }

  private void add(@Nullable Object constant) {
    if (constant != null && !contains(constant)) {
      held.add(constant);
      if (constant instanceof Object[] elements) {
        for (Object element : elements) {
          add(element);
        }
      }
    }
  }

  boolean contains(Object object) {
    return held.idOf(object) != 0;
  }
}
