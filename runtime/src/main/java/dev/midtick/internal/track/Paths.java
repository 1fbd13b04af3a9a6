package dev.midtick.internal.track;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.Shape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the shortest path to an object, for a message. Nothing pays for paths until one is needed.
 */
public final class Paths {
  private final IdentityHashMap<Object, FieldPath> found = new IdentityHashMap<>();
  private final Deque<Object> pending = new ArrayDeque<>();
  private final IdentityHashMap<Object, @Nullable Link> lastLinks = new IdentityHashMap<>();

  private final TypeRegistry types;

  /** A field, with the class of the object that has it. */
  record Link(ClassShape holder, String field) {}

  private Paths(TypeRegistry types) {
    this.types = types;
  }

  /** Returns a path such as {@code World.bullets[3].pos}, from the live objects. */
  public static String to(TypeRegistry types, Object root, Object target) {
    FieldPath path = find(types, root, FieldPath.ROOT.field(types.rootName()), target);
    return path != null
        ? path.abridged()
        : "a " + target.getClass().getName() + " in " + types.rootName();
  }

  /** Returns the path of {@code target}, given that of the root, or null if no link leads there. */
  public static @Nullable FieldPath find(
      TypeRegistry types, Object root, FieldPath rootPath, Object target) {
    return search(types, root, rootPath, target).found.get(target);
  }

  /** Returns the last field on the path of {@code target}, or null if there is none. */
  static @Nullable Link lastLinkTo(TypeRegistry types, Object root, Object target) {
    return search(types, root, FieldPath.ROOT, target).lastLinks.get(target);
  }

  private static Paths search(TypeRegistry types, Object root, FieldPath rootPath, Object target) {
    Paths search = new Paths(types);
    search.visit(root, rootPath, null);
    for (Object statics : types.statics()) {
      search.visit(statics, FieldPath.ofStatics(types.shapeOf(statics).name()), null);
    }
    while (!search.pending.isEmpty() && !search.found.containsKey(target)) {
      Object object = search.pending.remove();
      search.expand(object, types.nearestShapeOf(object));
    }
    return search;
  }

  private void expand(Object object, Shape shape) {
    FieldPath path = Objects.requireNonNull(found.get(object));
    if (shape instanceof ClassShape type) {
      for (int slot = 0; slot < type.linkCount(); slot++) {
        String field = type.linkField(slot).name();
        visit(type.link(object, slot), path.field(field), new Link(type, field));
      }
    } else if (shape instanceof ContainerShape container) {
      Items items = new Items();
      container.read(object, items);
      for (int slot = 0; slot < items.size(); slot++) {
        visit(
            items.array()[slot],
            path.item(types, container, items.array(), 0, slot),
            lastLinks.get(object));
      }
      if (container.has(Trait.SORTED)) {
        visit(container.companion(object), path.field("comparator"), lastLinks.get(object));
      }
    }
  }

  private void visit(@Nullable Object object, FieldPath path, @Nullable Link link) {
    if (object != null && found.putIfAbsent(object, path) == null) {
      lastLinks.put(object, link);
      pending.add(object);
    }
  }
}
