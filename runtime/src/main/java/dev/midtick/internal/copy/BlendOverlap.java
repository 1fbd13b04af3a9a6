package dev.midtick.internal.copy;

import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.type.ClassShape;

/**
 * Finds where one object's generated code blends fields that another's copies, as with a vector
 * that has two holders. All copying must then come before any blending, or it would undo a blend.
 */
final class BlendOverlap {
  private BlendOverlap() {}

  /** Returns whether that may happen to an object that one in this batch links to. */
  static boolean in(Batch batch, Graph graph) {
    if (!(batch.shape() instanceof ClassShape type)) {
      return false;
    }
    for (int slot = 0; slot < type.linkCount(); slot++) {
      Field field = type.linkField(slot);
      boolean blendedHere = !batch.owns(slot) && isBlended(type, field);
      boolean copiedHere = field.kind() == Kind.PART;
      for (int i = 0; (blendedHere || copiedHere) && i < batch.size(); i++) {
        int id = batch.edge(i, slot);
        if (id != 0
            && graph.table(id).shape() instanceof ClassShape linked
            && (blendedHere || Shapes.hasBlends(linked))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isBlended(ClassShape type, Field field) {
    return type.blends().stream().anyMatch(blend -> blend.name().equals(field.name()));
  }
}
