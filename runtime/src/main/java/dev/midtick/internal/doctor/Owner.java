package dev.midtick.internal.doctor;

import dev.midtick.internal.track.FieldPath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One object in a {@link Reading}, as it was reached by its shortest path. */
final class Owner {
  final Object object;

  /** Its node in the view that it was read from. */
  final int node;

  final FieldPath path;
  final @Nullable Owner parent;

  /** The last field on the way here. Containers pass theirs on to their items. */
  final String holder;

  final List<Quantity> quantities = new ArrayList<>();

  /** A hash of the booleans. They change when a pooled object is put away. */
  int flags;

  Owner(Object object, int node, FieldPath path, @Nullable Owner parent, String holder) {
    this.object = object;
    this.node = node;
    this.path = path;
    this.parent = parent;
    this.holder = holder;
  }

  /** Returns a name that the objects of one class share; for a library's, of one use of it. */
  String kind() {
    String type = object.getClass().getName();
    boolean generic =
        type.startsWith("[")
            || type.startsWith("java.")
            || type.startsWith("com.badlogic.gdx.")
            || Role.isVector(type);
    return generic && parent != null ? parent.object.getClass().getName() + "." + holder : type;
  }

  /** Returns whether the path to this object goes through {@code other}, which is not the root. */
  boolean isPartOf(Owner other) {
    for (Owner above = parent; above != null; above = above.parent) {
      if (above.object == other.object) {
        return above.parent != null;
      }
    }
    return false;
  }
}
