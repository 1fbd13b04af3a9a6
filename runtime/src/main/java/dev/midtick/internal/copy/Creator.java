package dev.midtick.internal.copy;

import dev.midtick.adapter.UnsupportedStateException;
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
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Creates the objects of a copy: blank where the class is woven, and else by the user's
 * constructor, whose work it keeps from leaking into the game.
 */
final class Creator {
  private static final Object[] NO_LINKS = {};

  final SourceGuard guard;

  private final TypeRegistry types;
  private final Map<ClassShape, Graph> samples = new HashMap<>();
  private final SavedState statics = new SavedState();
  private @Nullable SnapshotTaker staticsTaker;
  private boolean staticsSaved;
  private boolean avoidsBlanks;
  private int blanksMade;

  Creator(TypeRegistry types) {
    this.types = types;
    guard = new SourceGuard(types);
  }

  /** Returns a new object like the one with this id, or null if no constructor can make one. */
  @Nullable Object create(Graph graph, int id, @Nullable Object @Nullable [] links) {
    @Nullable Object[] made = new Object[1];
    Object[] source = {graph.object(id)};
    createAll(
        graph,
        (ClassShape) graph.table(id).shape(),
        source,
        links != null ? links : NO_LINKS,
        made);
    return made[0];
  }

  /**
   * Puts a new object in {@code made} for each source that is not null. Returns whether it could.
   */
  boolean createAll(
      Graph graph, ClassShape shape, @Nullable Object[] sources, @Nullable Object[] made) {
    return createAll(graph, shape, sources, NO_LINKS, made);
  }

  private boolean createAll(
      Graph graph,
      ClassShape shape,
      @Nullable Object[] sources,
      @Nullable Object[] links,
      @Nullable Object[] made) {
    saveStatics();
    guard.watch(graph, shape);
    ClassAccessor accessor = shape.slices()[0];
    int i = 0;
    try {
      for (; i < sources.length; i++) {
        Object source = sources[i];
        if (source != null) {
          Object blank = avoidsBlanks ? null : blankLike(shape, source);
          Object copy = blank != null ? blank : accessor.create(source, links);
          if (copy == null) {
            return false;
          }
          made[i] = copy;
        }
      }
      return true;
    } catch (Error e) {
      throw e;
    } catch (Throwable e) {
      if (types.bypassesConstructors() && !shape.has(Catalog.Trait.RECORD)) {
        return false;
      }
      throw CopyErrors.at(
          graph,
          graph.idOf(Objects.requireNonNull(sources[i])),
          "",
          e instanceof UnsupportedStateException
              ? String.valueOf(e.getMessage())
              : "the constructor of "
                  + shape.name()
                  + " threw "
                  + e
                  + ". Give it one that works, or set @GameState(bypassConstructors = true) on "
                  + types.rootName()
                  + ".",
          e);
    }
  }

  private @Nullable Object blankLike(ClassShape shape, Object source) {
    Object blank = shape.slices()[0].blank();
    if (blank == null) {
      return null;
    }
    blanksMade++;
    if (!shape.hasFinalValues()) {
      return blank;
    }
    for (ClassAccessor slice : shape.slices()) {
      slice.copyFinals(source, blank);
    }
    // A superclass that is not woven has set its own final fields.
    return shape.differingFinal(source, blank) == null ? blank : null;
  }

  /** Returns a number that changes whenever an object is created blank. */
  int blanksMade() {
    return blanksMade;
  }

  /** Runs {@code work}, during which even woven classes are created by their constructors. */
  <T> T withConstructors(Supplier<T> work) {
    avoidsBlanks = true;
    samples.clear();
    try {
      return work.get();
    } finally {
      avoidsBlanks = false;
      samples.clear();
    }
  }

  /**
   * Returns whether a constructor took {@code part} from somewhere global, such as a constant,
   * instead of making it. A second object from the same constructor tells: it has that part too.
   */
  boolean isGlobal(Object part, Graph graph, int madeId) {
    ClassShape shape = (ClassShape) graph.table(madeId).shape();
    Graph sample = samples.get(shape);
    if (sample == null) {
      sample = new Graph(types, Scope.COPY_TARGET);
      // An inner class's constructor would change the enclosing object a second time.
      Object second = shape.isInner() ? null : create(graph, madeId, null);
      if (second != null) {
        sample.track(second);
      }
      samples.put(shape, sample);
    }
    return sample.idOf(part) != 0;
  }

  // A constructor may draw an id from a saved static counter, which a copy must leave alone.
  private void saveStatics() {
    if (!staticsSaved && !types.statics().isEmpty()) {
      if (staticsTaker == null) {
        staticsTaker = new SnapshotTaker(types);
      }
      staticsTaker.capture(types.statics().get(0), statics);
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
