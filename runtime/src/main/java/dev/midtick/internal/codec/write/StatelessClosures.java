package dev.midtick.internal.codec.write;

import dev.midtick.internal.Field;
import dev.midtick.internal.OpenFields;
import dev.midtick.internal.SharedClosure;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.codec.names.Closure;
import dev.midtick.internal.codec.names.ClosureNames;
import dev.midtick.internal.type.ClassShape;

/** Gives nodes to the woven closures that snapshots share, since they hold no state. */
final class StatelessClosures {
  private final Draft draft;
  private final LeafNodes leaves;
  private final ClosureNames names;

  StatelessClosures(Draft draft, LeafNodes leaves) {
    this.draft = draft;
    this.leaves = leaves;
    names = draft.names.classes().closures();
  }

  /** Returns a new node, or 0 if the closure has state or a part that no file can hold. */
  @SuppressWarnings("ReferenceEquality") // A loaded game gets the very same constant.
  int nodeOf(OpenFields object) {
    Closure closure = names.of(object);
    ClassShape shape = closure == null ? null : names.shapeOf(closure);
    if (closure == null
        || shape == null
        || !(shape.fields().isEmpty() || object instanceof SharedClosure)) {
      return 0;
    } else if (closure.constant() == object) {
      return draft.state.addText(Form.KNOWN, "", closure.nameInFile());
    }
    int[] parts = new int[shape.linkCount()];
    for (int column = 0; column < parts.length; column++) {
      parts[column] = leaves.nodeOf(shape.link(object, column), false);
      if (draft.refusals.containsKey(parts[column])) {
        return 0;
      }
    }
    StoredTable table = draft.tableOf(shape);
    int node = draft.state.add(table);
    for (int column = 0; column < parts.length; column++) {
      Field field = shape.linkField(column);
      ClassRows.columnOf(table, field).set(draft.state.row(node), parts[column]);
    }
    return node;
  }
}
