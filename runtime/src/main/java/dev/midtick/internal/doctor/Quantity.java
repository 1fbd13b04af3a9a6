package dev.midtick.internal.doctor;

import dev.midtick.internal.Curve;
import dev.midtick.internal.Lerp;
import dev.midtick.internal.track.FieldPath;
import dev.midtick.internal.track.Identity;
import java.util.List;

/** The numbers in one field at one moment: a primitive, a vector, or an element of an array. */
final class Quantity {
  final ObjectReading owner;

  /** The field's name; empty in an array that is an owner itself. */
  final String name;

  /** The place in an array, or -1. */
  final int index;

  final Role role;
  final double[] values;

  /** How each value is blended; empty without {@code @Interpolate}. */
  final List<Curve> curves;

  /** Names one field of one object, from reading to reading. */
  record Key(Identity owner, String name, int index) {}

  Quantity(
      ObjectReading owner, String name, int index, Role role, double[] values, List<Curve> curves) {
    this.owner = owner;
    this.name = name;
    this.index = index;
    this.role = role;
    this.values = values;
    this.curves = curves;
  }

  Key key() {
    return new Key(new Identity(owner.object), name, index);
  }

  /** Returns the key that the elements of an array share. */
  Key fieldKey() {
    return new Key(new Identity(owner.object), name, -1);
  }

  String path() {
    return pathFrom(owner.path);
  }

  String pathFrom(FieldPath ofOwner) {
    FieldPath field = name.isEmpty() ? ofOwner : ofOwner.field(name);
    return (index < 0 ? field : field.element(index)).toString();
  }

  /** Returns a name that this field has in all objects of its class. */
  String kind() {
    return owner.kind() + "#" + name;
  }

  boolean isBlended() {
    return !curves.isEmpty();
  }

  boolean isFinite() {
    return areFinite(values);
  }

  static boolean areFinite(double[] values) {
    for (double value : values) {
      if (!Double.isFinite(value)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns how far it is to another moment of this field: the short way, if it wraps. A scale that
   * changes its sign snaps, and so goes no way at all.
   */
  double distanceTo(Quantity other) {
    double squared = 0;
    for (int i = 0; i < values.length; i++) {
      Curve curve = isBlended() ? curves.get(i) : Curve.LINEAR;
      if (!curve.isScale() || values[i] * other.values[i] >= 0) {
        squared += Lerp.squaredStep(values[i], other.values[i], curve.period());
      }
    }
    return Math.sqrt(squared);
  }

  /** Returns the distance below which a change may be only the rounding of floats. */
  double noise() {
    double largest = 0;
    for (double value : values) {
      largest = Math.max(largest, Math.abs(value));
    }
    return Math.max(1e-6, 16 * Math.ulp((float) largest));
  }
}
