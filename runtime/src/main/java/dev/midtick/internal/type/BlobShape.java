package dev.midtick.internal.type;

import org.jspecify.annotations.Nullable;

/**
 * An object that holds no references, and whose contents are saved as one private object, the blob:
 * an array of primitives, or an object with a {@code ValueAdapter}.
 */
public abstract non-sealed class BlobShape extends ContentsShape {

  /** Takes the name for checksums and messages. */
  BlobShape(String name) {
    super(name);
  }

  /**
   * Returns the contents of {@code live}, in {@code spare} if that is one of its earlier blobs.
   *
   * @throws UnsavableException if an adapter fails, as any method that calls one may
   */
  public abstract Object save(Object live, @Nullable Object spare);

  /** Writes a blob into {@code live}. */
  public abstract void restore(Object blob, Object live);

  /** Returns a new object that can take the contents of {@code source}. */
  public abstract Object create(Object source);

  /** Returns whether what {@link #create} returns has those contents already. */
  public boolean createsWhole() {
    return false;
  }

  /** Returns whether {@code target}, of the same class, can take the contents of {@code source}. */
  public abstract boolean fits(Object source, Object target);

  /** Gives {@code target} the contents of {@code source}. */
  public abstract void copy(Object source, Object target);

  /** Returns whether two blobs hold equal states. It allocates nothing. */
  public abstract boolean same(Object a, Object b);

  /** Returns true only if either blob can be restored in place of the other. It never throws. */
  public boolean canShare(Object a, Object b) {
    return same(a, b);
  }

  /** Returns what checksums and diffs see of a blob: a value, or an array of primitives. */
  public abstract Object view(Object blob);

  /**
   * Returns a well-mixed hash of exactly what {@link #view} shows. It is the same on every JVM, and
   * allocates nothing in steady state.
   */
  public abstract long hash(Object blob);

  /**
   * Returns how many bytes the last call of {@link #hash} had to write before it could hash them.
   */
  public int bytesLastHashed() {
    return 0;
  }

  /** Returns whether a path can name one element of the view, as it can in an array. */
  public abstract boolean isIndexed();
}
