package dev.midtick.internal.blend;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.NumberArrays;
import dev.midtick.internal.PoseColumn;
import dev.midtick.internal.StandIn;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.type.ClassShape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The {@link StandIn}s of one class's objects. A vector that a field holds at both ends of a blend,
 * with other numbers in it, is one that ticks write to, so a picture may too. Of any other vector
 * that is not known.
 */
final class StandIns {
  private final ClassShape shape;

  /** By cell of a pose. All poses share them, since each writes its own numbers first. */
  private @Nullable Object[] made = {};

  StandIns(ClassShape shape) {
    this.shape = shape;
  }

  /** Gives a field of {@code out}, which is still the end of a blend, the stand-ins it needs. */
  void provide(BlendedField field, Buffers from, Buffers out, int row) {
    boolean replaced = false;
    for (PoseColumn column : field.replaceables) {
      Object start = from.ref(row, column.column());
      Object end = out.ref(row, column.column());
      // What is inside a stand-in needs one too, and follows it.
      replaced |= start != end && (start instanceof StandIn || field.differs(from, out, row));
      if (replaced && end != null && !(end instanceof StandIn)) {
        int cell = row * out.layout().width(column.kind()) + column.column();
        StandIn standIn = standInFor(end, cell, column.column());
        out.keep(cell, standIn == null ? end : standIn);
      }
    }
  }

  void clear() {
    Arrays.fill(made, null);
  }

  private @Nullable StandIn standInFor(Object like, int cell, int column) {
    made = Refs.reserve(made, cell + 1);
    StandIn standIn = (StandIn) made[cell];
    Object spare = standIn == null ? null : standIn.holder();
    Object holder;
    if (like.getClass().isArray()) {
      holder = NumberArrays.copy(like, spare);
    } else {
      holder = spare != null && spare.getClass() == like.getClass() ? spare : create(column, like);
    }
    if (holder == null) {
      return null;
    } else if (holder != spare) {
      standIn = new StandIn(holder);
      made[cell] = standIn;
    }
    return standIn;
  }

  private @Nullable Object create(int column, Object like) {
    for (ClassAccessor slice : shape.slices()) {
      Object holder = slice.newHolder(column, like);
      if (holder != null) {
        return holder;
      }
    }
    return null;
  }
}
