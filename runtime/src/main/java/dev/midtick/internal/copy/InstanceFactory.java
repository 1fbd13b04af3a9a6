package dev.midtick.internal.copy;

import dev.midtick.internal.Field;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.type.ClassShape;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes new objects of users' classes whose final values equal those of their source. */
final class InstanceFactory {
  private final CopyTargets targets;
  private final Graph graph;

  /** By id, the final field that the constructor gave another value. */
  private final Map<Integer, String> differingFinals = new HashMap<>();

  InstanceFactory(CopyTargets targets) {
    this.targets = targets;
    graph = targets.graph;
  }

  /** Returns the id of an enclosing instance that needs its copy before this object can, or 0. */
  int missingOuter(int id, ClassShape type) {
    for (int slot = 0; type.isInner() && slot < type.linkCount(); slot++) {
      int outer = graph.table(id).edge(graph.row(id), slot);
      if (type.linkField(slot).isOuter() && outer != 0 && targets.objects[outer] == null) {
        return outer;
      }
    }
    return 0;
  }

  /** Returns an object from a constructor, or null if none gives a fitting one. */
  @Nullable Object construct(int id, ClassShape type) {
    if (differingFinals.containsKey(id)) {
      return null;
    }
    Object made = targets.creator.create(graph, id, type.isInner() ? outerLinks(id, type) : null);
    String differing = made == null ? null : type.differingFinal(graph.object(id), made);
    if (made == null || differing == null) {
      return made;
    } else if (!graph.types().bypassesConstructors()) {
      differingFinals.put(id, differing);
      return null;
    }
    ConstructorBypass.copyFinals(type, graph.object(id), made);
    return made;
  }

  private @Nullable Object[] outerLinks(int id, ClassShape type) {
    @Nullable Object[] links = targets.mappedLinks(id);
    for (int slot = 0; slot < links.length; slot++) {
      Field field = type.linkField(slot);
      if (field.isOuter() && links[slot] == null) {
        // The compiler dropped the link as unused, but the constructor still wants an instance.
        links[slot] =
            Arrays.stream(targets.objects)
                .filter(Objects.requireNonNull(field.type())::isInstance)
                .findFirst()
                .orElse(null);
      }
    }
    return links;
  }

  /** Returns an object on which no constructor has run, or null if that is not allowed. */
  @Nullable Object allocate(int id, ClassShape type) {
    if (!graph.types().bypassesConstructors() || Shapes.isAnonymous(type)) {
      return null;
    }
    Object blank = ConstructorBypass.allocate(type.type());
    ConstructorBypass.copyFinals(type, graph.object(id), blank);
    ConstructorBypass.fillUnsaved(type, graph, graph.object(id), blank);
    return blank;
  }

  /** Returns the exception for an object that got no copy. */
  IllegalStateException failure(int id) {
    String differing = differingFinals.get(id);
    return differing != null
        ? CopyErrors.finalDiffers(graph, id, differing)
        : CopyErrors.cannotCreate(graph, id);
  }
}
