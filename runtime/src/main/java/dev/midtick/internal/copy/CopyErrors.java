package dev.midtick.internal.copy;

import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Paths;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.Shape;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The messages of a copy that cannot give an equal object. */
final class CopyErrors {
  private CopyErrors() {}

  /** For a final field of the object with this id. */
  static IllegalStateException finalDiffers(Graph graph, int id, String field) {
    return needsBypass(
        graph,
        id,
        field,
        "it is final, and what the copy has there differs, is shared with other objects or cannot be made equal."
            + " Remove `final`, or add a copy constructor that sets it.");
  }

  /**
   * For a final link where the copy has {@code held}. It names a final value in that, if it can.
   */
  static IllegalStateException finalLinkDiffers(
      Graph graph, int holder, int slot, @Nullable Object held) {
    Table table = graph.table(holder);
    int id = table.edge(graph.row(holder), slot);
    if (id != 0
        && held != null
        && graph.table(id).shape() instanceof ClassShape linked
        && linked.type() == held.getClass()) {
      String inside = linked.differingFinal(graph.object(id), held);
      if (inside != null) {
        return finalDiffers(graph, id, inside);
      }
    }
    return finalDiffers(
        graph, holder, table.shape() instanceof ClassShape type ? type.linkField(slot).name() : "");
  }

  /** For an object of which the target has none, and no new one can be made. */
  static IllegalStateException cannotCreate(Graph graph, int id) {
    Shape shape = graph.table(id).shape();
    if (Shapes.isAnonymous(shape)) {
      return at(
          graph,
          id,
          "",
          "only the code that declares an anonymous class can create one."
              + " Create it in its holder's no-arg constructor or field initializer, or give the class a name."
              + " With -Amidtick.weave, Midtick can create one too.",
          null);
    } else if (shape instanceof ClassShape type && type.type().isAnonymousClass()) {
      return needsBypass(
          graph,
          id,
          "",
          "Midtick can create an anonymous class only if it is woven, and needs no constructor to"
              + " set its transient fields or those of a library superclass."
              + " Create it in its holder's no-arg constructor, or give the class a name.");
    } else if (Shapes.isView(shape)) {
      return at(
          graph,
          id,
          "",
          "it may be a view of another container, and the copy has no such view."
              + " Create the view in a no-arg constructor, or hold only the container behind it.",
          null);
    }
    String cause = shape.name() + " has no no-arg constructor and no copy constructor. ";
    return needsBypass(
        graph,
        id,
        "",
        cause
            + (graph.types().isIncluded(shape.name())
                ? "Write an adapter for it."
                : "Add one, of any visibility."));
  }

  /** For a container whose copy does not come to hold the same items. */
  static IllegalStateException notFilled(Graph graph, int id) {
    return at(
        graph,
        id,
        "",
        Shapes.isView(graph.table(id).shape())
            ? "the copy's view shows other contents. Hold the container behind it in a saved field."
            : "the copy of this container does not take the same contents in the same order. Its keys or its"
                + " comparator depend on something that is not copied, or a key was changed while it was inside.",
        null);
  }

  /** For an exception whose message gives the cause. */
  static IllegalStateException causedBy(Graph graph, int id, Exception cause) {
    return at(graph, id, "", String.valueOf(cause.getMessage()), cause);
  }

  /** For a cause that doing without constructors would remove. */
  private static IllegalStateException needsBypass(Graph graph, int id, String step, String cause) {
    String fix =
        graph.types().bypassesConstructors()
            ? "Create the target with copy, or mark the field @Shared if ticks never change it."
            : "Or set @GameState(bypassConstructors = true) on " + graph.types().rootName() + ".";
    return at(graph, id, step, cause + " " + fix, null);
  }

  static IllegalStateException at(
      Graph graph, int id, String step, String text, @Nullable Throwable cause) {
    String path = Paths.to(graph.types(), Objects.requireNonNull(graph.root()), graph.object(id));
    return new IllegalStateException(
        "Midtick cannot copy " + path + (step.isEmpty() ? "" : "." + step) + ": " + text, cause);
  }
}
