package kit;

import java.nio.LongBuffer;

/** A library's generator. Its state is in a JDK buffer, which only its methods can reach. */
public final class Noise {
  private final LongBuffer words;

  public Noise(int length) {
    words = LongBuffer.allocate(length);
  }

  public int length() {
    return words.capacity();
  }

  /** Returns a number from 0 to below {@code bound}. */
  public int next(int bound) {
    long word = 1;
    for (int i = 0; i < length(); i++) {
      word = (words.get(i) + word) * 6364136223846793005L + 1442695040888963407L;
      words.put(i, word);
    }
    return (int) ((word >>> 33) % bound);
  }

  public void export(long[] into) {
    words.get(0, into);
  }

  public void load(long[] from) {
    words.put(0, from);
  }
}
