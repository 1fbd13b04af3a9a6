package dev.midtick.internal.graph;

import dev.midtick.internal.Schema;
import dev.midtick.internal.shape.ClassShape;
import dev.midtick.internal.shape.ContainerShape;
import dev.midtick.internal.shape.Items;
import dev.midtick.internal.shape.Shape;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the shortest path to an object, for a message. Nothing pays for paths until one is needed.
 */
public final class Paths {
  private static final int LONGEST = 400;

  private final IdentityHashMap<Object, Trail> found = new IdentityHashMap<>();
  private final Deque<Object> pending = new ArrayDeque<>();

  private Paths() {}

  /** Returns a path such as {@code World.bullets[3].pos}, from the live objects. */
  public static String to(Schema schema, Object root, Object target) {
    Paths search = new Paths();
    search.visit(root, Trail.ROOT.field(schema.rootName()));
    for (Object statics : schema.statics()) {
      search.visit(statics, Trail.ofStatics(schema.shapeOf(statics).name()));
    }
    while (!search.pending.isEmpty() && !search.found.containsKey(target)) {
      Object object = search.pending.remove();
      search.expand(object, schema.shapeOf(object));
    }
    Trail path = search.found.get(target);
    String text =
        path != null
            ? path.toString()
            : "a " + target.getClass().getName() + " in " + schema.rootName();
    return text.length() <= LONGEST
        ? text
        : text.substring(0, LONGEST / 2) + " ... " + text.substring(text.length() - LONGEST / 2);
  }

  private void expand(Object object, Shape shape) {
    Trail path = Objects.requireNonNull(found.get(object));
    if (shape instanceof ClassShape type) {
      for (int slot = 0; slot < type.linkCount(); slot++) {
        visit(type.link(object, slot), path.field(type.linkField(slot).name()));
      }
    } else if (shape instanceof ContainerShape container) {
      Items items = new Items();
      container.read(object, items);
      for (int slot = 0; slot < items.size(); slot++) {
        visit(items.array()[slot], path.item(container, items.array(), 0, slot));
      }
    }
  }

  private void visit(@Nullable Object object, Trail path) {
    if (object != null && found.putIfAbsent(object, path) == null) {
      pending.add(object);
    }
  }
}
