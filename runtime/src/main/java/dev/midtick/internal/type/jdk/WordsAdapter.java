package dev.midtick.internal.type.jdk;

import dev.midtick.internal.type.BuiltInValueAdapter;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An adapter whose saved form is a fixed number of words.
 *
 * @param <T> the adapted class
 */
public abstract class WordsAdapter<T> implements BuiltInValueAdapter<T, long[]> {
  private final int count;

  /** Takes the number of words. */
  protected WordsAdapter(int count) {
    this.count = count;
  }

  /** Sets every word to the state of {@code live}. */
  protected abstract void fill(T live, long[] words);

  @Override
  public final long[] save(T live, long @Nullable [] reuse) {
    long[] words = reuse != null ? reuse : new long[count];
    fill(live, words);
    return words;
  }

  @Override
  public final void write(long[] words, DataOutput out) throws IOException {
    for (long word : words) {
      out.writeLong(word);
    }
  }

  @Override
  public long[] read(DataInput in) throws IOException {
    return readWords(in, count);
  }

  /** Reads words into an array that grows with the input, since the count may be damaged. */
  static long[] readWords(DataInput in, int count) throws IOException {
    if (count < 0) {
      throw new IOException("A length is negative: " + count);
    }
    long[] words = {};
    for (int i = 0; i < count; i++) {
      if (i == words.length) {
        words = Arrays.copyOf(words, (int) Math.min(count, 2L * i + 8));
      }
      words[i] = in.readLong();
    }
    return words;
  }

  @Override
  public Object view(long[] words) {
    return words;
  }
}
