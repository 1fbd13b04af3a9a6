package dev.midtick.internal;

import org.jspecify.annotations.Nullable;

/**
 * One column of a pose: a blended field has one column for each number in it, and one for each
 * object on the way to them.
 *
 * @param curve how the numbers of a {@code NUMBER} or {@code ARRAY} column are blended
 * @param mixer the user's function of a {@code VALUE} column; null for a generation
 */
public record PoseColumn(Role role, Kind kind, int column, Curve curve, @Nullable Mixer mixer) {
  /** What a column holds. */
  public enum Role {
    /** A primitive. */
    NUMBER,
    /** Four primitives in a row: a quaternion's components. */
    ROTATION,
    /** The vector, record or array that holds the following columns. It may be null. */
    HOLDER,
    /** A holder that a tick may replace with another, and that a {@link StandIn} can stand for. */
    REPLACEABLE,
    /** A private copy of an array's numbers. */
    ARRAY,
    /** An immutable object. */
    VALUE
  }

  /** A user's function on immutable objects. */
  public interface Mixer {
    /** Returns the value {@code alpha} of the way. */
    Object blend(Object from, Object to, float alpha);

    /** Applies {@code mixer} where there is something to blend, and else returns an end. */
    static @Nullable Object mix(
        Mixer mixer, @Nullable Object from, @Nullable Object to, float alpha) {
      if (from == null || to == null || alpha == 1 || from.equals(to)) {
        return to;
      }
      return alpha == 0 ? from : mixer.blend(from, to, alpha);
    }
  }

  /** A primitive. */
  public static PoseColumn number(Kind kind, int column, Curve curve) {
    return new PoseColumn(Role.NUMBER, kind, column, curve, null);
  }

  /** A quaternion, in four columns from {@code column}. */
  public static PoseColumn rotation(Kind kind, int column) {
    return new PoseColumn(Role.ROTATION, kind, column, Curve.LINEAR, null);
  }

  /** An object that holds numbers. */
  public static PoseColumn holder(int column) {
    return new PoseColumn(Role.HOLDER, Kind.VALUE, column, Curve.LINEAR, null);
  }

  /** Such an object in a field that is not final. */
  public static PoseColumn replaceable(int column) {
    return new PoseColumn(Role.REPLACEABLE, Kind.VALUE, column, Curve.LINEAR, null);
  }

  /** The numbers of an array. */
  public static PoseColumn array(int column, Curve curve) {
    return new PoseColumn(Role.ARRAY, Kind.VALUE, column, curve, null);
  }

  /** An immutable object. */
  public static PoseColumn value(int column, @Nullable Mixer mixer) {
    return new PoseColumn(Role.VALUE, Kind.VALUE, column, Curve.LINEAR, mixer);
  }

  /** Returns whether the column has the object that holds the following ones. */
  public boolean isHolder() {
    return role == Role.HOLDER || role == Role.REPLACEABLE;
  }

  /** Returns how many cells of a row this takes. */
  public int width() {
    return role == Role.ROTATION ? 4 : 1;
  }
}
