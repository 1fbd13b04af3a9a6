package dev.midtick.internal;

import dev.midtick.Difference;
import dev.midtick.Snapshot;
import dev.midtick.SnapshotBuffer;
import dev.midtick.StateOps;
import dev.midtick.internal.compare.Differ;
import dev.midtick.internal.copy.Copier;
import dev.midtick.internal.snapshot.Camera;
import dev.midtick.internal.snapshot.Image;
import dev.midtick.internal.snapshot.ImageRing;
import dev.midtick.internal.snapshot.SingleImage;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Objects;

/**
 * The base of the class generated for a root: all that does not depend on the user's classes.
 *
 * @param <T> the root of the state
 */
public abstract class GeneratedStateOps<T> extends GeneratedLerpOps<T> implements StateOps<T> {
  // The copier remembers the graphs it last saw, which makes a repeated copy cheap. It is held
  // weakly so that it keeps none of them alive.
  private WeakReference<Copier> copier = new WeakReference<>(null);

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
    return new SingleImage<>(new Camera(schema()));
  }

  @Override
  public final SnapshotBuffer<T> newSnapshotBuffer(int capacity) {
    return new ImageRing<>(new Camera(schema()), capacity);
  }

  @Override
  public final long checksum(T state) {
    return imageOf(Objects.requireNonNull(state, "state")).checksum();
  }

  @Override
  public final List<Difference> diff(T a, T b) {
    return Differ.diff(
        imageOf(Objects.requireNonNull(a, "a")), imageOf(Objects.requireNonNull(b, "b")));
  }

  private Image imageOf(Object state) {
    Image image = new Image();
    new Camera(schema()).capture(state, image);
    return image;
  }

  private Copier copier() {
    Copier current = copier.get();
    if (current == null) {
      current = new Copier(schema());
      copier = new WeakReference<>(current);
    }
    return current;
  }
}
