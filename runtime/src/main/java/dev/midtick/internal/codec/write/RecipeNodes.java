package dev.midtick.internal.codec.write;

import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.names.Recipe;
import dev.midtick.internal.codec.names.Recipes;
import dev.midtick.internal.type.LibraryCalls;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes a shared object that has a {@link Recipe} as a map from names to its parts. */
final class RecipeNodes {
  private RecipeNodes() {}

  /** Returns a new node, or 0 if the object has no recipe. */
  static int add(Object object, boolean isInLibrary, Draft draft, LeafNodes leaves) {
    String name = draft.names.recipes().nameFor(object, isInLibrary);
    Recipe recipe = name == null ? null : draft.names.recipes().named(name);
    Map<String, @Nullable Object> parts;
    try {
      parts = recipe == null ? null : recipe.partsOf(object);
    } catch (Throwable e) {
      throw LibraryCalls.failure(object.getClass().getName(), e);
    }
    if (parts == null) {
      return 0;
    }
    int[] items = new int[2 * parts.size()];
    int slot = 0;
    for (Map.Entry<String, @Nullable Object> part : new TreeMap<>(parts).entrySet()) {
      items[slot++] = leaves.nodeOf(part.getKey(), false);
      items[slot++] = leaves.nodeOf(part.getValue(), false, true);
    }
    return draft.state.addList(draft.state.containers(Form.MAP, Recipes.PREFIX + name), items);
  }
}
