package dev.midtick.internal.codec.read;

import dev.midtick.internal.FieldType;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.copy.Shapes;
import dev.midtick.internal.type.Leaf;
import dev.midtick.internal.type.Shape;
import org.jspecify.annotations.Nullable;

/** What one table of a file stands for in the running game. */
sealed class Binding permits ClassBinding {
  final StoredTable table;

  /** {@link Leaf#VALUE} for whatever a name or a text alone gives. */
  final Shape shape;

  /** The class of the objects, or of some of them unless {@link #isExact}. */
  final Class<?> type;

  final boolean isExact;

  /** Why the game has no use for the table, or null. */
  final @Nullable String problem;

  /** Whether the type check has anything to do in the rows. */
  boolean leadsFurther;

  /** By row, the type with which it was first reached, if that has arguments. */
  @Nullable FieldType[] firstTypes = {};

  private final boolean isImmutable;

  /** Whether no object can be created, other than by the constructor of its holder. */
  boolean needsHolder;

  Binding(StoredTable table, Shape shape, Class<?> type, boolean isExact) {
    this.table = table;
    this.shape = shape;
    this.type = type;
    this.isExact = isExact;
    problem = null;
    leadsFurther = table.form().hasItems();
    isImmutable = Shapes.isImmutable(shape);
  }

  Binding(StoredTable table, String problem) {
    this.table = table;
    this.problem = problem;
    shape = Leaf.UNKNOWN;
    type = Object.class;
    isExact = true;
    isImmutable = false;
  }

  /** Returns whether the objects take all their contents as they are created. */
  boolean isImmutable() {
    return isImmutable;
  }

  boolean isView() {
    return Shapes.isView(shape);
  }
}
