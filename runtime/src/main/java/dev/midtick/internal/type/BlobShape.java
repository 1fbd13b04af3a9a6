package dev.midtick.internal.type;

import dev.midtick.internal.array.PrimitiveArrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An object that holds no references, and whose contents are saved as one private object, the blob:
 * an array of primitives, a {@code BitSet} or a {@code StringBuilder}.
 */
public abstract non-sealed class BlobShape implements Shape {
  private final String name;

  /** Takes the name for checksums and messages. */
  protected BlobShape(String name) {
    this.name = name;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final boolean isNode() {
    return true;
  }

  /** Returns the contents of {@code live}, in {@code spare} if that is one of its earlier blobs. */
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
  public boolean fits(Object source, Object target) {
    return true;
  }

  /** Returns whether {@link #save} may throw {@link UnsavableException}. */
  public boolean canRefuse() {
    return false;
  }

  /** Gives {@code target} the contents of {@code source}. */
  public void copy(Object source, Object target) {
    restore(save(source, null), target);
  }

  /** Returns whether two blobs are equal. */
  public boolean same(Object a, Object b) {
    return Objects.deepEquals(a, b);
  }

  /** Returns what checksums and diffs see of a blob: a value, or an array of primitives. */
  public Object view(Object blob) {
    return blob;
  }

  /**
   * Returns a well-mixed hash of exactly what {@link #view} shows. It is the same on every JVM, and
   * allocates nothing in steady state.
   */
  public long hash(Object blob) {
    return BlobHashes.ofArray(blob, PrimitiveArrays.length(blob));
  }

  /** Returns whether a path can name one element of the view, as it can in an array. */
  public boolean isIndexed() {
    return false;
  }
}
