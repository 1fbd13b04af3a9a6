package dev.midtick.internal.codec.write;

import dev.midtick.internal.array.IntStack;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Finds the hashes that may occur more than once, much faster than a hash table would. Each round
 * drops those that have a bucket to themselves, and the next one spreads the rest anew.
 */
final class HashSieve {
  private static final int BUCKETS_PER_HASH = 16;
  private static final int MOST_BUCKETS = 1 << 30;

  /** Each bucket has two bits: whether it was hit, and whether it was hit again. */
  private static final int BUCKETS_PER_WORD = Long.SIZE / 2;

  private static final int SPREAD = 0x9E3779B9;

  private HashSieve() {}

  /** Returns the places of all hashes that recur, and of few others. It passes over zeros. */
  static BitSet recurring(int[] hashes) {
    IntStack places = sieve(hashes, SPREAD);
    BitSet found = new BitSet();
    for (int i = 0; i < places.size(); i++) {
      found.set(places.get(i));
    }
    return found;
  }

  private static IntStack sieve(int[] hashes, int factor) {
    IntStack crowded = crowded(hashes, factor);
    if (crowded.isEmpty() || crowded.size() > hashes.length / 2) {
      return crowded;
    }
    int[] fewer = new int[crowded.size()];
    Arrays.setAll(fewer, i -> hashes[crowded.get(i)]);
    IntStack left = sieve(fewer, factor * SPREAD);
    for (int i = 0; i < left.size(); i++) {
      left.set(i, crowded.get(left.get(i)));
    }
    return left;
  }

  /** Returns the places of the hashes that share their bucket. */
  private static IntStack crowded(int[] hashes, int factor) {
    int buckets =
        Integer.highestOneBit(
            (int) Math.min(MOST_BUCKETS, BUCKETS_PER_HASH * (hashes.length + 2L)));
    int shift = Integer.numberOfLeadingZeros(buckets) + 1;
    long[] words = new long[buckets / BUCKETS_PER_WORD];
    for (int hash : hashes) {
      int bucket = (hash * factor) >>> shift;
      long hit = hash == 0 ? 0 : 1L << (2 * bucket);
      int word = wordOf(bucket);
      words[word] |= hit | (words[word] & hit) << 1;
    }
    IntStack crowded = new IntStack();
    for (int place = 0; place < hashes.length; place++) {
      int bucket = (hashes[place] * factor) >>> shift;
      if ((words[wordOf(bucket)] & 2L << (2 * bucket)) != 0 && hashes[place] != 0) {
        crowded.push(place);
      }
    }
    return crowded;
  }

  private static int wordOf(int bucket) {
    return bucket >>> Integer.numberOfTrailingZeros(BUCKETS_PER_WORD);
  }
}
