package dev.midtick.internal.type;

import dev.midtick.internal.array.PrimitiveArrays;
import java.util.BitSet;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The shapes of primitive arrays, bit sets, string builders, atomic numbers and dates. */
final class BlobShapes {
  private BlobShapes() {}

  static void addTo(Map<Class<?>, Shape> shapes) {
    for (Class<?> type :
        List.<Class<?>>of(
            boolean[].class,
            byte[].class,
            short[].class,
            char[].class,
            int[].class,
            long[].class,
            float[].class,
            double[].class)) {
      shapes.put(type, new OfArray(type.getSimpleName()));
    }
    shapes.put(BitSet.class, new OfBits());
    shapes.put(StringBuilder.class, new OfText("StringBuilder"));
    shapes.put(StringBuffer.class, new OfText("StringBuffer"));
    shapes.put(AtomicIntegerArray.class, new OfAtomicArray("AtomicIntegerArray"));
    shapes.put(AtomicLongArray.class, new OfAtomicArray("AtomicLongArray"));
    add(
        shapes,
        AtomicInteger.class,
        AtomicInteger::new,
        AtomicInteger::get,
        (a, v) -> a.set((int) v));
    add(shapes, AtomicLong.class, AtomicLong::new, AtomicLong::get, AtomicLong::set);
    add(
        shapes,
        AtomicBoolean.class,
        AtomicBoolean::new,
        a -> a.get() ? 1 : 0,
        (a, v) -> a.set(v != 0));
    add(shapes, LongAdder.class, LongAdder::new, LongAdder::sum, (a, v) -> a.add(v - a.sum()));
    addDate(shapes);
  }

  @SuppressWarnings("JavaUtilDate") // Games that hold one need it saved.
  private static void addDate(Map<Class<?>, Shape> shapes) {
    add(shapes, Date.class, () -> new Date(0), Date::getTime, Date::setTime);
  }

  private static <T> void add(
      Map<Class<?>, Shape> shapes,
      Class<T> type,
      Supplier<T> create,
      ToLongFunction<T> get,
      ObjLongConsumer<T> set) {
    shapes.put(
        type,
        new BlobShape(type.getSimpleName()) {
          @Override
          public Object save(Object live, @Nullable Object spare) {
            long[] blob = spare instanceof long[] old ? old : new long[1];
            blob[0] = get.applyAsLong(type.cast(live));
            return blob;
          }

          @Override
          public void restore(Object blob, Object live) {
            set.accept(type.cast(live), ((long[]) blob)[0]);
          }

          @Override
          public Object create(Object source) {
            return create.get();
          }

          @Override
          public Object view(Object blob) {
            return ((long[]) blob)[0];
          }
        });
  }

  private static final class OfArray extends BlobShape {
    OfArray(String name) {
      super(name);
    }

    @Override
    public Object save(Object live, @Nullable Object spare) {
      return PrimitiveArrays.copy(live, spare);
    }

    @Override
    public void restore(Object blob, Object live) {
      if (!PrimitiveArrays.copyInto(blob, live)) {
        throw new IllegalArgumentException("The arrays differ in type or length");
      }
    }

    @Override
    public Object create(Object source) {
      return PrimitiveArrays.copy(source, null);
    }

    @Override
    public boolean createsWhole() {
      return true;
    }

    @Override
    public boolean fits(Object source, Object target) {
      return PrimitiveArrays.length(source) == PrimitiveArrays.length(target);
    }

    @Override
    public void copy(Object source, Object target) {
      restore(source, target);
    }

    @Override
    public boolean isIndexed() {
      return true;
    }
  }

  /** A shape whose blob is an object like the live one, so saving and restoring are both copies. */
  private abstract static class Mirrored extends BlobShape {
    Mirrored(String name) {
      super(name);
    }

    abstract Object newBlob();

    @Override
    public abstract void copy(Object source, Object target);

    @Override
    public final Object save(Object live, @Nullable Object spare) {
      Object blob = spare != null ? spare : newBlob();
      copy(live, blob);
      return blob;
    }

    @Override
    public final void restore(Object blob, Object live) {
      copy(blob, live);
    }
  }

  private static final class OfBits extends Mirrored {
    OfBits() {
      super("BitSet");
    }

    @Override
    Object newBlob() {
      return new BitSet();
    }

    @Override
    public void copy(Object source, Object target) {
      if (!source.equals(target)) {
        ((BitSet) target).clear();
        ((BitSet) target).or((BitSet) source);
      }
    }

    @Override
    public Object create(Object source) {
      return new BitSet();
    }

    @Override
    public Object view(Object blob) {
      return ((BitSet) blob).toLongArray();
    }

    @Override
    public long hash(Object blob) {
      BitSet bits = (BitSet) blob;
      long hash = BlobHashes.mix(0, bits.length());
      for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
        hash = BlobHashes.mix(hash, bit);
      }
      return hash;
    }
  }

  @SuppressWarnings({"JdkObsolete", "UnnecessaryStringBuilder"}) // These are the game's own types.
  private static final class OfText extends Mirrored {
    OfText(String name) {
      super(name);
    }

    @Override
    Object newBlob() {
      return new StringBuilder();
    }

    @Override
    public void copy(Object source, Object target) {
      if (same(source, target)) {
        return;
      }
      if (target instanceof StringBuilder text) {
        text.setLength(0);
        text.append((CharSequence) source);
      } else {
        ((StringBuffer) target).setLength(0);
        ((StringBuffer) target).append((CharSequence) source);
      }
    }

    @Override
    public Object create(Object source) {
      return source instanceof StringBuilder ? new StringBuilder() : new StringBuffer();
    }

    @Override
    public boolean same(Object a, Object b) {
      return CharSequence.compare((CharSequence) a, (CharSequence) b) == 0;
    }

    @Override
    public Object view(Object blob) {
      return blob.toString();
    }

    @Override
    public long hash(Object blob) {
      CharSequence text = (CharSequence) blob;
      long hash = BlobHashes.mix(0, text.length());
      for (int i = 0; i < text.length(); i++) {
        hash = BlobHashes.mix(hash, text.charAt(i));
      }
      return hash;
    }
  }

  private static final class OfAtomicArray extends BlobShape {
    OfAtomicArray(String name) {
      super(name);
    }

    private static int length(Object live) {
      return live instanceof AtomicLongArray longs
          ? longs.length()
          : ((AtomicIntegerArray) live).length();
    }

    @Override
    public Object save(Object live, @Nullable Object spare) {
      long[] blob = spare instanceof long[] old ? old : new long[length(live)];
      for (int i = 0; i < blob.length; i++) {
        blob[i] =
            live instanceof AtomicLongArray longs
                ? longs.get(i)
                : ((AtomicIntegerArray) live).get(i);
      }
      return blob;
    }

    @Override
    public void restore(Object blob, Object live) {
      long[] values = (long[]) blob;
      for (int i = 0; i < values.length; i++) {
        if (live instanceof AtomicLongArray longs) {
          longs.set(i, values[i]);
        } else {
          ((AtomicIntegerArray) live).set(i, (int) values[i]);
        }
      }
    }

    @Override
    public Object create(Object source) {
      return source instanceof AtomicLongArray
          ? new AtomicLongArray(length(source))
          : new AtomicIntegerArray(length(source));
    }

    @Override
    public boolean fits(Object source, Object target) {
      return length(source) == length(target);
    }

    @Override
    public boolean isIndexed() {
      return true;
    }
  }
}
