package dev.midtick.internal;

import dev.midtick.internal.array.ArrayRanges;
import dev.midtick.internal.array.Refs;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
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

  /** Gives refs that may be written, while those in {@link #refs} may not. */
  private @Nullable Supplier<@Nullable Object[]> ownRefs;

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

  /** Stores a reference unless it is there already, since the collector makes a store slow. */
  public void keep(int index, @Nullable Object value) {
    if (refs[index] != value) {
      if (ownRefs != null) {
        refs = ownRefs.get();
        ownRefs = null;
      }
      refs[index] = value;
      stamp = UNSTAMPED;
    }
  }

  /**
   * Uses refs that others may share. Before {@link #keep} stores one, it takes an array with the
   * same contents from {@code own}. Pass null for that where nothing will be stored.
   */
  public void borrowRefs(@Nullable Object[] shared, @Nullable Supplier<@Nullable Object[]> own) {
    if (refs != shared) {
      refs = shared;
    }
    if (ownRefs != own) {
      ownRefs = own;
    }
  }

  /** Creates buffers with room for the primitives of {@code rows} rows, which borrow their refs. */
  public static Buffers ofPrimitives(Layout layout, int rows) {
    Buffers buffers = new Buffers(layout);
    buffers.growPrimitives(rows);
    return buffers;
  }

  /** Makes room for {@code rows} rows, keeping the contents. */
  public void reserve(int rows) {
    if (rows > capacity) {
      capacity = Refs.grow(capacity, rows);
      growPrimitives(capacity);
      refs = Arrays.copyOf(refs, Math.multiplyExact(capacity, layout.refs()));
    }
  }

  private void growPrimitives(int rows) {
    ints = Arrays.copyOf(ints, Math.multiplyExact(rows, layout.ints()));
    longs = Arrays.copyOf(longs, Math.multiplyExact(rows, layout.longs()));
    floats = Arrays.copyOf(floats, Math.multiplyExact(rows, layout.floats()));
    doubles = Arrays.copyOf(doubles, Math.multiplyExact(rows, layout.doubles()));
  }

  /** Zeroes the primitives of the rows from {@code first} up to {@code end}. */
  public void clearPrimitives(int first, int end) {
    Arrays.fill(ints, first * layout.ints(), end * layout.ints(), 0);
    Arrays.fill(longs, first * layout.longs(), end * layout.longs(), 0);
    Arrays.fill(floats, first * layout.floats(), end * layout.floats(), 0);
    Arrays.fill(doubles, first * layout.doubles(), end * layout.doubles(), 0);
  }

  /** Zeroes one row, so that it holds no object and compares equal to other empty rows. */
  public void clearRow(int row) {
    clearPrimitives(row, row + 1);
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
    // Floats first, since positions are what mostly differs.
    return ArrayRanges.equal(floats, 0, other.floats, f)
        && ArrayRanges.equal(doubles, 0, other.doubles, d)
        && ArrayRanges.equal(ints, 0, other.ints, i)
        && ArrayRanges.equal(longs, 0, other.longs, l);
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
