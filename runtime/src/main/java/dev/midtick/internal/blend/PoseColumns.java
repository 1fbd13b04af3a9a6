package dev.midtick.internal.blend;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Curve;
import dev.midtick.internal.Kind;
import dev.midtick.internal.Lerp;
import dev.midtick.internal.NumberArrays;
import dev.midtick.internal.PoseColumn;
import java.util.Objects;

/** The work on one lane of a pose, for each kind of lane. */
final class PoseColumns {
  private PoseColumns() {}

  /** Blends the paired rows. On entry, {@code out} holds the values to blend toward. */
  static void blend(
      PoseColumn lane, Buffers from, Buffers out, float alpha, boolean[] paired, int rows) {
    if (lane.role() == PoseColumn.Role.HOLDER) {
      return;
    }
    if (lane.role() == PoseColumn.Role.NUMBER && lane.kind() == Kind.FLOAT) {
      lane.curve()
          .blendColumn(
              from.floats, out.floats, alpha, lane.column(), out.layout().floats(), paired, rows);
      return;
    }
    for (int row = 0; row < rows; row++) {
      if (paired[row]) {
        blendOne(lane, from, out, alpha, index(lane, out, row));
      }
    }
  }

  private static void blendOne(PoseColumn lane, Buffers from, Buffers out, float alpha, int i) {
    Curve curve = lane.curve();
    if (lane.role() == PoseColumn.Role.ROTATION) {
      blendRotation(lane.kind(), from, out, alpha, i);
    } else if (lane.role() == PoseColumn.Role.ARRAY) {
      NumberArrays.blend(from.refs[i], out.refs[i], alpha, curve, out.refs[i]);
    } else if (lane.role() == PoseColumn.Role.VALUE) {
      out.keep(
          i,
          PoseColumn.Mixer.mix(
              Objects.requireNonNull(lane.mixer()), from.refs[i], out.refs[i], alpha));
    } else if (lane.kind() == Kind.DOUBLE) {
      out.doubles[i] = curve.blend(from.doubles[i], out.doubles[i], alpha);
    } else if (lane.kind() == Kind.LONG) {
      out.longs[i] = curve.blend(from.longs[i], out.longs[i], alpha);
    } else {
      out.ints[i] = (int) curve.blend((long) from.ints[i], out.ints[i], alpha);
    }
  }

  private static void blendRotation(Kind kind, Buffers from, Buffers out, float alpha, int first) {
    double dot = 0;
    boolean still = true;
    for (int i = first; i < first + 4; i++) {
      dot += number(kind, from, i) * number(kind, out, i);
      still &= number(kind, from, i) == number(kind, out, i);
    }
    if (still) {
      return;
    }
    double fromWeight = Lerp.arcWeight(dot, alpha, false);
    double toWeight = Lerp.arcWeight(dot, alpha, true);
    for (int i = first; i < first + 4; i++) {
      double blend = Lerp.weigh(number(kind, from, i), number(kind, out, i), fromWeight, toWeight);
      if (kind == Kind.FLOAT) {
        out.floats[i] = (float) blend;
      } else {
        out.doubles[i] = blend;
      }
    }
  }

  static boolean differs(PoseColumn lane, Buffers a, Buffers b, int row) {
    int column = lane.column();
    return switch (lane.role()) {
      case HOLDER -> (a.ref(row, column) == null) != (b.ref(row, column) == null);
      case ARRAY, VALUE -> !Objects.deepEquals(a.ref(row, column), b.ref(row, column));
      case NUMBER, ROTATION -> {
        boolean differs = false;
        for (int i = column; i < column + lane.width(); i++) {
          differs |= a.bits(lane.kind(), row, i) != b.bits(lane.kind(), row, i);
        }
        yield differs;
      }
    };
  }

  static double squaredStep(PoseColumn lane, Buffers from, Buffers to, int row) {
    int i = index(lane, to, row);
    double period = lane.curve().period();
    return switch (lane.role()) {
      case NUMBER ->
          Lerp.squaredStep(number(lane.kind(), from, i), number(lane.kind(), to, i), period);
      case ARRAY -> NumberArrays.squaredStep(from.refs[i], to.refs[i], period);
      case HOLDER, ROTATION, VALUE -> 0;
    };
  }

  static void copy(PoseColumn lane, Buffers source, Buffers target, int row) {
    int i = index(lane, target, row);
    switch (lane.kind()) {
      case FLOAT -> System.arraycopy(source.floats, i, target.floats, i, lane.width());
      case DOUBLE -> System.arraycopy(source.doubles, i, target.doubles, i, lane.width());
      case LONG -> target.longs[i] = source.longs[i];
      case BOOLEAN, CHAR, INT -> target.ints[i] = source.ints[i];
      case VALUE, SHARED, LINK, PART ->
          target.keep(
              i,
              lane.role() == PoseColumn.Role.ARRAY
                  ? NumberArrays.copy(source.refs[i], target.refs[i])
                  : source.refs[i]);
    }
  }

  private static int index(PoseColumn lane, Buffers buffers, int row) {
    return row * buffers.layout().width(lane.kind()) + lane.column();
  }

  private static double number(Kind kind, Buffers buffers, int i) {
    return switch (kind) {
      case FLOAT -> buffers.floats[i];
      case DOUBLE -> buffers.doubles[i];
      case LONG -> (double) buffers.longs[i];
      default -> buffers.ints[i];
    };
  }
}
