package dev.midtick.internal.doctor;

import dev.midtick.internal.track.FieldPath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The quantities of one object in a {@link Reading}, whose owner it is, and its shortest path. */
final class ObjectReading {
  final Object object;

  /** Its node in the view that it was read from. */
  final int node;

  final FieldPath path;
  final @Nullable ObjectReading parent;

  /** The last field on the way here. Containers pass theirs on to their items. */
  final String holder;

  final List<Quantity> quantities = new ArrayList<>();

  /** A hash of the booleans. They change when a pooled object is put away. */
  int flags;

  ObjectReading(
      Object object, int node, FieldPath path, @Nullable ObjectReading parent, String holder) {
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

  /** Returns the field of this object through which {@code other} goes, or "" if there is none. */
  String fieldOn(String other) {
    String own = path.toString();
    String prefix = own.isEmpty() ? "" : own + ".";
    return other.startsWith(prefix) ? other.substring(prefix.length()).split("[.\\[]", -1)[0] : "";
  }

  /** Returns whether the path to this object goes through {@code other}, which is not the root. */
  boolean isPartOf(ObjectReading other) {
    for (ObjectReading above = parent; above != null; above = above.parent) {
      if (above.object == other.object) {
        return above.parent != null;
      }
    }
    return false;
  }
}
