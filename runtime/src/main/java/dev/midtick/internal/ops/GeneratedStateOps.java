package dev.midtick.internal.ops;

import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.toList;

import dev.midtick.Difference;
import dev.midtick.Snapshot;
import dev.midtick.SnapshotBuffer;
import dev.midtick.StateOps;
import dev.midtick.internal.Schema;
import dev.midtick.internal.compare.Checksum;
import dev.midtick.internal.compare.Differ;
import dev.midtick.internal.compare.FieldDifference;
import dev.midtick.internal.copy.Copier;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The base of the class generated for a root: all that does not depend on the user's classes.
 *
 * @param <T> the root of the state
 */
public abstract class GeneratedStateOps<T> extends GeneratedLerpOps<T> implements StateOps<T> {
  // The copier remembers the graphs it last saw, which makes a repeated copy cheap. It is held
  // weakly so that it keeps none of them alive.
  private @Nullable WeakReference<Copier> copier;

  /** Takes the generated description of the root. */
  protected GeneratedStateOps(Schema schema) {
    super(schema);
  }

  @Override
  @SuppressWarnings("unchecked") // A copy has the class of its source.
  public final T copy(T source) {
    return (T) copier().copy(Objects.requireNonNull(source, "source"));
  }

  @Override
  public final void copyInto(T source, T target) {
    copier()
        .copyInto(
            Objects.requireNonNull(source, "source"), Objects.requireNonNull(target, "target"));
  }

  @Override
  public final void lerp(T from, T to, float alpha, T out) {
    if (!Float.isFinite(alpha)) {
      throw new IllegalArgumentException("alpha must be a finite number, but is " + alpha);
    }
    copier()
        .lerp(
            Objects.requireNonNull(from, "from"),
            Objects.requireNonNull(to, "to"),
            alpha,
            Objects.requireNonNull(out, "out"));
  }

  @Override
  public final Snapshot<T> newSnapshot() {
    return new LoneSnapshot<>(new SnapshotTaker(types));
  }

  @Override
  public final SnapshotBuffer<T> newSnapshotBuffer(int capacity) {
    return new SnapshotRing<>(types, capacity);
  }

  @Override
  public final long checksum(T state) {
    return Checksum.of(saved(Objects.requireNonNull(state, "state")));
  }

  @Override
  public final List<Difference> diff(T a, T b) {
    return Differ.diff(saved(Objects.requireNonNull(a, "a")), saved(Objects.requireNonNull(b, "b")))
        .stream()
        .<Difference>map(Found::new)
        .collect(collectingAndThen(toList(), List::copyOf));
  }

  private record Found(FieldDifference difference) implements Difference {
    @Override
    public String path() {
      return difference.path();
    }

    @Override
    public String toString() {
      return difference.toString();
    }
  }

  private SavedState saved(Object state) {
    SavedState saved = new SavedState();
    new SnapshotTaker(types).capture(state, saved);
    return saved;
  }

  private Copier copier() {
    Copier current = copier == null ? null : copier.get();
    if (current == null) {
      current = new Copier(types);
      copier = new WeakReference<>(current);
    }
    return current;
  }
}
