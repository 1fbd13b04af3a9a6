package dev.midtick.internal;

import dev.midtick.internal.array.Refs;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The caches of library objects, in the order in which {@link ClassAccessor#keepCaches} shows them.
 * That one method serves both ways. While the log is written, {@code watch} and {@code keep} store
 * their argument. While it is read, {@code watch} compares, and {@code keep} returns what was
 * stored.
 */
public final class CacheLog {
  private static final Object[] NO_ITEMS = {};

  private long[] numbers = {};
  private @Nullable Object[] refs = {};

  /** Private copies of arrays of numbers, which the next render uses again. */
  private @Nullable Object[] copies = {};

  private int nextNumber;
  private int nextRef;
  private int nextCopy;
  private boolean reading;
  private boolean changed;

  /** For each object, where it starts in the three arrays. */
  private int[] starts = {};

  private int objects;
  private int refsInUse;

  /** Creates an empty log. */
  public CacheLog() {}

  /** Starts to write the next object. */
  public void startWriting() {
    starts = Refs.reserve(starts, 3 * objects + 3);
    starts[3 * objects] = nextNumber;
    starts[3 * objects + 1] = nextRef;
    starts[3 * objects + 2] = nextCopy;
    objects++;
  }

  /** Starts to read the object with this number. Nothing more is written until {@link #clear}. */
  public void startReading(int object) {
    reading = true;
    changed = false;
    nextNumber = starts[3 * object];
    nextRef = starts[3 * object + 1];
    nextCopy = starts[3 * object + 2];
  }

  /** Empties the log, and lets go of the game's objects. */
  public void clear() {
    Arrays.fill(refs, 0, refsInUse, null);
    refsInUse = 0;
    nextNumber = 0;
    nextRef = 0;
    nextCopy = 0;
    objects = 0;
    reading = false;
    changed = false;
  }

  /** Returns the items of an array of objects, or none for null. */
  public static @Nullable Object[] itemsOf(@Nullable Object array) {
    return array == null ? NO_ITEMS : (Object[]) array;
  }

  /** Returns whether a watched field of this object differs. Its caches must then be left alone. */
  public boolean sawChange() {
    return changed;
  }

  /** Watches an integer. */
  public void watch(long value) {
    changed = changed || keep(value) != value;
  }

  /** Watches a float. */
  public void watch(float value) {
    watch(Float.floatToRawIntBits(value));
  }

  /** Watches a double. */
  public void watch(double value) {
    watch(Double.doubleToRawLongBits(value));
  }

  /** Watches a boolean. */
  public void watch(boolean value) {
    watch(value ? 1 : 0);
  }

  /** Watches which object a field holds. */
  @SuppressWarnings("ReferenceEquality")
  public void watchRef(@Nullable Object value) {
    changed = changed || keepRef(value) != value;
  }

  /** Watches the contents of an array of numbers, of any depth. */
  public void watchNumbers(@Nullable Object array) {
    if (!changed) {
      Object copy = copyOf(array);
      changed = reading && !Objects.deepEquals(copy, array);
    }
  }

  /** Keeps an integer. */
  public long keep(long value) {
    if (reading) {
      return numbers[nextNumber++];
    } else if (nextNumber == numbers.length) {
      numbers = Arrays.copyOf(numbers, Refs.grow(numbers.length, nextNumber + 1));
    }
    numbers[nextNumber++] = value;
    return value;
  }

  /** Keeps a float. */
  public float keep(float value) {
    return Float.intBitsToFloat((int) keep(Float.floatToRawIntBits(value)));
  }

  /** Keeps a double. */
  public double keep(double value) {
    return Double.longBitsToDouble(keep(Double.doubleToRawLongBits(value)));
  }

  /** Keeps a boolean. */
  public boolean keep(boolean value) {
    return keep(value ? 1 : 0) != 0;
  }

  /** Keeps which object a field holds. */
  public @Nullable Object keepRef(@Nullable Object value) {
    if (!reading) {
      refs = Refs.reserve(refs, nextRef + 1);
      refs[nextRef] = value;
      refsInUse = nextRef + 1;
    }
    return refs[nextRef++];
  }

  /** Keeps the contents of an array of numbers, of any depth. */
  public void keepNumbers(@Nullable Object array) {
    Object copy = copyOf(array);
    if (reading) {
      NumberArrays.write(copy, array);
    }
  }

  private @Nullable Object copyOf(@Nullable Object array) {
    if (!reading) {
      copies = Refs.reserve(copies, nextCopy + 1);
      Object spare = copies[nextCopy];
      Object copy = NumberArrays.copy(array, spare);
      if (copy != spare) {
        copies[nextCopy] = copy;
      }
    }
    return copies[nextCopy++];
  }
}
