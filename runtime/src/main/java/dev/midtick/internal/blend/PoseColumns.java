package dev.midtick.internal.blend;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Curve;
import dev.midtick.internal.Kind;
import dev.midtick.internal.Lerp;
import dev.midtick.internal.NumberArrays;
import dev.midtick.internal.PoseColumn;
import java.util.Objects;

/** The work on one column of a pose, for each role that a column can have. */
final class PoseColumns {
  private PoseColumns() {}

  /** Blends the paired rows. On entry, {@code out} holds the values to blend toward. */
  static void blend(
      PoseColumn column, Buffers from, Buffers out, float alpha, boolean[] paired, int rows) {
    if (column.isHolder()) {
      return;
    }
    if (column.role() == PoseColumn.Role.NUMBER && column.kind() == Kind.FLOAT) {
      column
          .curve()
          .blendColumn(
              from.floats, out.floats, alpha, column.column(), out.layout().floats(), paired, rows);
      return;
    }
    for (int row = 0; row < rows; row++) {
      if (paired[row]) {
        blendOne(column, from, out, alpha, index(column, out, row));
      }
    }
  }

  private static void blendOne(PoseColumn column, Buffers from, Buffers out, float alpha, int i) {
    Curve curve = column.curve();
    if (column.role() == PoseColumn.Role.ROTATION) {
      blendRotation(column.kind(), from, out, alpha, i);
    } else if (column.role() == PoseColumn.Role.ARRAY) {
      NumberArrays.blend(from.refs[i], out.refs[i], alpha, curve, out.refs[i]);
    } else if (column.role() == PoseColumn.Role.VALUE) {
      out.keep(
          i,
          PoseColumn.Mixer.mix(
              Objects.requireNonNull(column.mixer()), from.refs[i], out.refs[i], alpha));
    } else if (column.kind() == Kind.DOUBLE) {
      out.doubles[i] = curve.blend(from.doubles[i], out.doubles[i], alpha);
    } else if (column.kind() == Kind.LONG) {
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

  static boolean differs(PoseColumn column, Buffers a, Buffers b, int row) {
    int first = column.column();
    return switch (column.role()) {
      case HOLDER, REPLACEABLE -> (a.ref(row, first) == null) != (b.ref(row, first) == null);
      case ARRAY, VALUE -> !Objects.deepEquals(a.ref(row, first), b.ref(row, first));
      case NUMBER, ROTATION -> {
        boolean differs = false;
        for (int i = first; i < first + column.width(); i++) {
          differs |= a.bits(column.kind(), row, i) != b.bits(column.kind(), row, i);
        }
        yield differs;
      }
    };
  }

  static double squaredStep(PoseColumn column, Buffers from, Buffers to, int row) {
    int i = index(column, to, row);
    double period = column.curve().period();
    return switch (column.role()) {
      case NUMBER ->
          Lerp.squaredStep(number(column.kind(), from, i), number(column.kind(), to, i), period);
      case ARRAY -> NumberArrays.squaredStep(from.refs[i], to.refs[i], period);
      case HOLDER, REPLACEABLE, ROTATION, VALUE -> 0;
    };
  }

  static void copy(PoseColumn column, Buffers source, int sourceRow, Buffers target, int row) {
    int from = index(column, source, sourceRow);
    int i = index(column, target, row);
    switch (column.kind()) {
      case FLOAT -> System.arraycopy(source.floats, from, target.floats, i, column.width());
      case DOUBLE -> System.arraycopy(source.doubles, from, target.doubles, i, column.width());
      case LONG -> target.longs[i] = source.longs[from];
      case BOOLEAN, CHAR, INT -> target.ints[i] = source.ints[from];
      case VALUE, SHARED, LINK, PART ->
          target.keep(
              i,
              column.role() == PoseColumn.Role.ARRAY
                  ? NumberArrays.copy(source.refs[from], target.refs[i])
                  : source.refs[from]);
    }
  }

  static int index(PoseColumn column, Buffers buffers, int row) {
    return row * buffers.layout().width(column.kind()) + column.column();
  }

  static double number(Kind kind, Buffers buffers, int i) {
    return switch (kind) {
      case FLOAT -> buffers.floats[i];
      case DOUBLE -> buffers.doubles[i];
      case LONG -> (double) buffers.longs[i];
      default -> buffers.ints[i];
    };
  }
}
