package dev.midtick.internal;

import dev.midtick.internal.array.Refs;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The flat values of all objects of one class: one row per object in each array. The arrays are
 * public so that generated code reads and writes them with one statement per field.
 */
public final class Buffers {
  private static final long UNSTAMPED = Long.MAX_VALUE;
  private static final AtomicLong STAMPS = new AtomicLong();

  /** Booleans, chars, bytes, shorts and ints. */
  public int[] ints = {};

  /** Longs. */
  public long[] longs = {};

  /** Floats. */
  public float[] floats = {};

  /** Doubles. */
  public double[] doubles = {};

  /** Immutable and shared objects. */
  public @Nullable Object[] refs = {};

  private final Layout layout;
  private int capacity;

  /** Buffers with one stamp are known to hold the same refs. Storing a ref removes the stamp. */
  private long stamp = UNSTAMPED;

  /** Creates buffers with no rows. */
  public Buffers(Layout layout) {
    this.layout = layout;
  }

  /** Returns the width of a row. */
  public Layout layout() {
    return layout;
  }

  /** Stores a reference unless it is there already, since the collector makes a store dear. */
  public void keep(int index, @Nullable Object value) {
    if (refs[index] != value) {
      refs[index] = value;
      stamp = UNSTAMPED;
    }
  }

  /** Makes room for {@code rows} rows, keeping the contents. */
  public void reserve(int rows) {
    if (rows > capacity) {
      capacity = Refs.grow(capacity, rows);
      ints = Arrays.copyOf(ints, Math.multiplyExact(capacity, layout.ints()));
      longs = Arrays.copyOf(longs, Math.multiplyExact(capacity, layout.longs()));
      floats = Arrays.copyOf(floats, Math.multiplyExact(capacity, layout.floats()));
      doubles = Arrays.copyOf(doubles, Math.multiplyExact(capacity, layout.doubles()));
      refs = Arrays.copyOf(refs, Math.multiplyExact(capacity, layout.refs()));
    }
  }

  /** Zeroes one row, so that it holds no object and compares equal to other empty rows. */
  public void clearRow(int row) {
    Arrays.fill(ints, row * layout.ints(), (row + 1) * layout.ints(), 0);
    Arrays.fill(longs, row * layout.longs(), (row + 1) * layout.longs(), 0);
    Arrays.fill(floats, row * layout.floats(), (row + 1) * layout.floats(), 0);
    Arrays.fill(doubles, row * layout.doubles(), (row + 1) * layout.doubles(), 0);
    Arrays.fill(refs, row * layout.refs(), (row + 1) * layout.refs(), null);
    stamp = UNSTAMPED;
  }

  /** Copies the primitives of the first {@code rows} rows of {@code source}. */
  public void copyPrimitives(Buffers source, int rows) {
    System.arraycopy(source.ints, 0, ints, 0, rows * layout.ints());
    System.arraycopy(source.longs, 0, longs, 0, rows * layout.longs());
    System.arraycopy(source.floats, 0, floats, 0, rows * layout.floats());
    System.arraycopy(source.doubles, 0, doubles, 0, rows * layout.doubles());
  }

  /** Returns whether the first {@code rows} rows hold the same primitives. */
  public boolean samePrimitives(Buffers other, int rows) {
    int i = rows * layout.ints();
    int l = rows * layout.longs();
    int f = rows * layout.floats();
    int d = rows * layout.doubles();
    return Arrays.equals(ints, 0, i, other.ints, 0, i)
        && Arrays.equals(longs, 0, l, other.longs, 0, l)
        && Arrays.equals(floats, 0, f, other.floats, 0, f)
        && Arrays.equals(doubles, 0, d, other.doubles, 0, d);
  }

  /** Copies the refs. Both buffers use {@code rows} rows, and store only through {@link #keep}. */
  public void copyRefs(Buffers source, int rows) {
    if (!hasStampOf(source)) {
      Refs.update(source.refs, 0, refs, 0, rows * layout.refs());
      stamp = UNSTAMPED;
      shareStamp(source);
    }
  }

  /** Compares the refs, on the terms of {@link #copyRefs}. Asking again costs nothing. */
  public boolean sameRefs(Buffers other, int rows) {
    if (!hasStampOf(other) && Refs.same(refs, 0, other.refs, 0, rows * layout.refs())) {
      shareStamp(other);
    }
    return hasStampOf(other);
  }

  private boolean hasStampOf(Buffers other) {
    return stamp == other.stamp && stamp != UNSTAMPED;
  }

  // The older stamp wins, so that several equal buffers settle on one.
  private void shareStamp(Buffers other) {
    long older = Math.min(stamp, other.stamp);
    stamp = older != UNSTAMPED ? older : STAMPS.getAndIncrement();
    other.stamp = stamp;
  }

  /** Returns one primitive as bits. All NaNs give the same bits, since processors differ there. */
  public long bits(Kind kind, int row, int column) {
    return switch (kind) {
      case BOOLEAN, CHAR, INT -> ints[row * layout.ints() + column];
      case LONG -> longs[row * layout.longs() + column];
      case FLOAT -> Float.floatToIntBits(floats[row * layout.floats() + column]);
      case DOUBLE -> Double.doubleToLongBits(doubles[row * layout.doubles() + column]);
      case VALUE, SHARED, LINK, PART -> throw new IllegalArgumentException(kind + " has no bits");
    };
  }

  /** Returns one of the refs. */
  public @Nullable Object ref(int row, int column) {
    return refs[row * layout.refs() + column];
  }
}
