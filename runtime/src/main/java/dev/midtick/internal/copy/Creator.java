package dev.midtick.internal.copy;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Scope;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs users' constructors for a copy, and keeps what they do from leaking into the game. */
final class Creator {
  private static final Object[] NO_LINKS = {};

  private final TypeRegistry types;
  private final Map<ClassShape, Graph> probes = new HashMap<>();
  private final SavedState statics = new SavedState();
  private @Nullable SnapshotTaker camera;
  private boolean staticsSaved;

  Creator(TypeRegistry types) {
    this.types = types;
  }

  /** Returns a new object like the one with this id, or null if no constructor can make one. */
  @Nullable Object create(Graph graph, int id, @Nullable Object @Nullable [] links) {
    Object[] made = createAll(graph, new int[] {id}, new Object[] {graph.object(id)}, links);
    return made == null ? null : made[0];
  }

  /** Does the same for several objects of one class. Returns null unless it can make them all. */
  Object @Nullable [] createAll(
      Graph graph, int[] ids, Object[] sources, @Nullable Object @Nullable [] links) {
    saveStatics();
    ClassShape shape = (ClassShape) graph.table(ids[0]).shape();
    ClassAccessor code = shape.slices()[0];
    Object[] made = new Object[ids.length];
    int i = 0;
    try {
      for (; i < ids.length; i++) {
        Object twin = code.create(sources[i], links != null ? links : NO_LINKS);
        if (twin == null) {
          return null;
        }
        made[i] = twin;
      }
      return made;
    } catch (Error e) {
      throw e;
    } catch (Throwable e) {
      if (types.bypassesConstructors() && !shape.has(Catalog.Trait.RECORD)) {
        return null;
      }
      throw CopyErrors.at(
          graph,
          ids[i],
          "",
          "the constructor of "
              + shape.name()
              + " threw "
              + e
              + ". Give it one that works, or set @GameState(bypassConstructors = true) on "
              + types.rootName()
              + ".",
          e);
    }
  }

  /**
   * Returns whether a constructor took {@code part} from somewhere global, such as a constant,
   * instead of making it. A second object from the same constructor tells: it has that part too.
   */
  boolean isGlobal(Object part, Graph graph, int madeId) {
    ClassShape shape = (ClassShape) graph.table(madeId).shape();
    Graph probe = probes.get(shape);
    if (probe == null) {
      probe = new Graph(types, Scope.COPY_TARGET);
      // An inner class's constructor would change the enclosing object a second time.
      Object second = shape.isInner() ? null : create(graph, madeId, null);
      if (second != null) {
        probe.track(second);
      }
      probes.put(shape, probe);
    }
    return probe.idOf(part) != 0;
  }

  // A constructor may draw an id from a saved static counter, which a copy must leave alone.
  private void saveStatics() {
    if (!staticsSaved && !types.statics().isEmpty()) {
      if (camera == null) {
        camera = new SnapshotTaker(types);
      }
      camera.capture(types.statics().get(0), statics);
      staticsSaved = true;
    }
  }

  /** Undoes what constructors did to the saved static fields. */
  void restoreStatics() {
    if (staticsSaved) {
      staticsSaved = false;
      statics.restore();
    }
  }
}
