package dev.midtick.internal.copy;

import dev.midtick.internal.type.Shape;
import java.util.ArrayList;
import java.util.List;

/** Objects of one shape, each beside the objects that it is copied or blended with. */
@SuppressWarnings(
    "ArrayRecordComponent") // Generated code loops over the arrays; nothing compares batches.
record Batch(Shape shape, int[] ids, Object[] sources, Object[] twins) {
  /** Sets each selected object beside its twin. */
  static List<Batch> of(List<Selection> selections, CopyTargets twins) {
    List<Batch> batches = new ArrayList<>();
    for (Selection selection : selections) {
      int[] ids = selection.ids();
      Object[] targets = new Object[ids.length];
      for (int i = 0; i < ids.length; i++) {
        targets[i] = twins.objects[ids[i]];
      }
      batches.add(new Batch(selection.shape(), ids, selection.objects(), targets));
    }
    return batches;
  }
}
