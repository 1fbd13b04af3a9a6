package dev.midtick.internal.doctor.heap;

import dev.midtick.internal.track.FieldPath;
import org.jspecify.annotations.Nullable;

/**
 * Where an object or a slot lies.
 *
 * @param path the whole way there
 * @param exit where that way leaves the state, or null inside the state
 * @param subject what a finding names: the last field of the game's on the way, since the insides
 *     of a vector or of a library's object mean nothing to its user
 * @param steps how many fields lie between the exit and the subject
 * @param namedScratch whether a name from the exit on says that this is scratch space or a cache
 */
public record Place(
    FieldPath path, @Nullable Exit exit, Subject subject, int steps, boolean namedScratch) {
  /**
   * The step that leaves the state.
   *
   * @param field what all such steps through one field have in common
   */
  public record Exit(Holder holder, FieldPath path, Object field) {}

  /**
   * A field of one object.
   *
   * @param field what it has in common with that field of all other objects
   */
  public record Subject(FieldPath path, Object field) {}

  /** Returns the place of an object from which paths start. */
  static Place start(FieldPath path, @Nullable Holder holder, Object field) {
    Exit exit = holder == null ? null : new Exit(holder, path, field);
    return new Place(path, exit, new Subject(path, field), -1, false);
  }

  /** Returns a place for an object to which no path leads any more. */
  static Place lost(Object object) {
    FieldPath path = FieldPath.ROOT.field("(" + Values.nameOf(object.getClass()) + ")");
    return start(path, Holder.SHARED, object.getClass());
  }
}
