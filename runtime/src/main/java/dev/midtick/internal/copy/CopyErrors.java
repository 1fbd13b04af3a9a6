package dev.midtick.internal.copy;

import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Paths;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The messages of a copy that cannot give an equal object. */
final class CopyErrors {
  private CopyErrors() {}

  /** For a cause that doing without constructors would remove. */
  static IllegalStateException needsBypass(Graph graph, int id, String step, String cause) {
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
