package dev.midtick.internal.type.jdk;

import dev.midtick.adapter.Adapts;
import dev.midtick.internal.platform.Unportable;
import dev.midtick.internal.type.BuiltInValueAdapter;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.BitSet;
import java.util.Date;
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

/** The adapters of atomic numbers, dates, bit sets and string builders. */
@SuppressWarnings({"JavaUtilDate", "JdkObsolete"}) // Games hold these, so they must be saved.
public final class MutableValues {
  private MutableValues() {}

  /** An object whose state is one number. */
  private abstract static class OneWord<T> extends WordsAdapter<T> {
    private final Supplier<T> factory;
    private final ToLongFunction<T> getter;
    private final ObjLongConsumer<T> setter;

    OneWord(Supplier<T> factory, ToLongFunction<T> getter, ObjLongConsumer<T> setter) {
      super(1);
      this.factory = factory;
      this.getter = getter;
      this.setter = setter;
    }

    @Override
    protected void fill(T live, long[] words) {
      words[0] = getter.applyAsLong(live);
    }

    @Override
    public void restore(long[] words, T live) {
      setter.accept(live, words[0]);
    }

    @Override
    public T create(long[] words) {
      return factory.get();
    }

    @Override
    public Object view(long[] words) {
      return words[0];
    }
  }

  /** Adapts {@link AtomicInteger}. */
  @Adapts(AtomicInteger.class)
  public static final class OfAtomicInteger extends OneWord<AtomicInteger> {
    /** For generated code. */
    public OfAtomicInteger() {
      super(AtomicInteger::new, AtomicInteger::get, (live, word) -> live.set((int) word));
    }
  }

  /** Adapts {@link AtomicLong}. */
  @Adapts(AtomicLong.class)
  public static final class OfAtomicLong extends OneWord<AtomicLong> {
    /** For generated code. */
    public OfAtomicLong() {
      super(AtomicLong::new, AtomicLong::get, AtomicLong::set);
    }
  }

  /** Adapts {@link AtomicBoolean}. */
  @Adapts(AtomicBoolean.class)
  public static final class OfAtomicBoolean extends OneWord<AtomicBoolean> {
    /** For generated code. */
    public OfAtomicBoolean() {
      super(AtomicBoolean::new, live -> live.get() ? 1 : 0, (live, word) -> live.set(word != 0));
    }
  }

  /** Adapts {@link LongAdder}. */
  @Unportable("Only a game that has a LongAdder calls it.")
  @Adapts(LongAdder.class)
  public static final class OfLongAdder extends OneWord<LongAdder> {
    /** For generated code. */
    public OfLongAdder() {
      super(LongAdder::new, LongAdder::sum, (live, word) -> live.add(word - live.sum()));
    }
  }

  /** Adapts {@link Date}. */
  @Adapts(Date.class)
  public static final class OfDate extends OneWord<Date> {
    /** For generated code. */
    public OfDate() {
      super(() -> new Date(0), Date::getTime, Date::setTime);
    }
  }

  /** An array of atomic numbers. */
  private abstract static class AtomicArray<T> implements BuiltInValueAdapter<T, long[]> {
    abstract int length(T live);

    abstract long get(T live, int index);

    @Override
    public long[] save(T live, long @Nullable [] reuse) {
      long[] words = reuse != null && fits(reuse, live) ? reuse : new long[length(live)];
      for (int i = 0; i < words.length; i++) {
        words[i] = get(live, i);
      }
      return words;
    }

    @Override
    public boolean fits(long[] words, T live) {
      return words.length == length(live);
    }

    @Override
    public void write(long[] words, DataOutput out) throws IOException {
      out.writeInt(words.length);
      for (long word : words) {
        out.writeLong(word);
      }
    }

    @Override
    public long[] read(DataInput in) throws IOException {
      return WordsAdapter.readWords(in, in.readInt());
    }

    @Override
    public Object view(long[] words) {
      return words;
    }

    @Override
    public boolean isIndexed() {
      return true;
    }
  }

  /** Adapts {@link AtomicIntegerArray}. */
  @Adapts(AtomicIntegerArray.class)
  public static final class OfAtomicIntegerArray extends AtomicArray<AtomicIntegerArray> {
    /** For generated code. */
    public OfAtomicIntegerArray() {}

    @Override
    int length(AtomicIntegerArray live) {
      return live.length();
    }

    @Override
    long get(AtomicIntegerArray live, int index) {
      return live.get(index);
    }

    @Override
    public void restore(long[] words, AtomicIntegerArray live) {
      for (int i = 0; i < words.length; i++) {
        live.set(i, (int) words[i]);
      }
    }

    @Override
    public AtomicIntegerArray create(long[] words) {
      return new AtomicIntegerArray(words.length);
    }
  }

  /** Adapts {@link AtomicLongArray}. */
  @Adapts(AtomicLongArray.class)
  public static final class OfAtomicLongArray extends AtomicArray<AtomicLongArray> {
    /** For generated code. */
    public OfAtomicLongArray() {}

    @Override
    int length(AtomicLongArray live) {
      return live.length();
    }

    @Override
    long get(AtomicLongArray live, int index) {
      return live.get(index);
    }

    @Override
    public void restore(long[] words, AtomicLongArray live) {
      for (int i = 0; i < words.length; i++) {
        live.set(i, words[i]);
      }
    }

    @Override
    public AtomicLongArray create(long[] words) {
      return new AtomicLongArray(words.length);
    }
  }

  /** Adapts {@link BitSet}. */
  @Adapts(BitSet.class)
  public static final class OfBitSet implements BuiltInValueAdapter<BitSet, BitSet> {
    private static final int SMALL_WORDS = 64;

    /** For generated code. */
    public OfBitSet() {}

    @Override
    public BitSet save(BitSet live, @Nullable BitSet reuse) {
      BitSet saved = reuse != null ? reuse : new BitSet();
      restore(live, saved);
      return saved;
    }

    @Override
    public void restore(BitSet source, BitSet target) {
      if (!source.equals(target)) {
        target.clear();
        target.or(source);
      }
    }

    @Override
    public BitSet create(BitSet saved) {
      return new BitSet();
    }

    /** Writes the words of {@code toLongArray}. That allocates, so a small set goes bit by bit. */
    @Override
    public void write(BitSet saved, DataOutput out) throws IOException {
      int words = (int) ((saved.length() + 63L) / Long.SIZE);
      out.writeInt(words);
      if (words > SMALL_WORDS) {
        for (long word : saved.toLongArray()) {
          out.writeLong(word);
        }
        return;
      }
      int bit = saved.nextSetBit(0);
      for (int i = 0; i < words; i++) {
        long word = 0;
        for (; bit >= 0 && bit / Long.SIZE == i; bit = saved.nextSetBit(bit + 1)) {
          word |= 1L << bit;
        }
        out.writeLong(word);
      }
    }

    @Override
    public BitSet read(DataInput in) throws IOException {
      return BitSet.valueOf(WordsAdapter.readWords(in, in.readInt()));
    }

    @Override
    public Object view(BitSet saved) {
      return saved.toLongArray();
    }
  }

  /** Text that can change. */
  private abstract static class Text<T extends CharSequence>
      implements BuiltInValueAdapter<T, StringBuilder> {
    @Override
    public StringBuilder save(T live, @Nullable StringBuilder reuse) {
      StringBuilder saved = reuse != null ? reuse : new StringBuilder();
      if (CharSequence.compare(live, saved) != 0) {
        saved.setLength(0);
        saved.append(live);
      }
      return saved;
    }

    @Override
    public void write(StringBuilder saved, DataOutput out) throws IOException {
      out.writeInt(saved.length());
      for (int i = 0; i < saved.length(); i++) {
        out.writeChar(saved.charAt(i));
      }
    }

    @Override
    public StringBuilder read(DataInput in) throws IOException {
      StringBuilder saved = new StringBuilder();
      for (int left = in.readInt(); left != 0; left--) {
        saved.append(in.readChar());
      }
      return saved;
    }

    @Override
    public Object view(StringBuilder saved) {
      return saved.toString();
    }

    @Override
    public boolean same(StringBuilder a, StringBuilder b) {
      return CharSequence.compare(a, b) == 0;
    }
  }

  /** Adapts {@link StringBuilder}. */
  @Adapts(StringBuilder.class)
  public static final class OfStringBuilder extends Text<StringBuilder> {
    /** For generated code. */
    public OfStringBuilder() {}

    @Override
    public void restore(StringBuilder saved, StringBuilder live) {
      if (CharSequence.compare(saved, live) != 0) {
        live.setLength(0);
        live.append(saved);
      }
    }

    @Override
    public StringBuilder create(StringBuilder saved) {
      return new StringBuilder();
    }
  }

  /** Adapts {@link StringBuffer}. */
  @Adapts(StringBuffer.class)
  public static final class OfStringBuffer extends Text<StringBuffer> {
    /** For generated code. */
    public OfStringBuffer() {}

    @Override
    public void restore(StringBuilder saved, StringBuffer live) {
      if (CharSequence.compare(saved, live) != 0) {
        live.setLength(0);
        live.append(saved);
      }
    }

    @Override
    public StringBuffer create(StringBuilder saved) {
      return new StringBuffer();
    }
  }
}
