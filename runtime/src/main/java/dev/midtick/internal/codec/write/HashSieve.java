package dev.midtick.internal.codec.write;

import dev.midtick.internal.array.ArrayFill;
import java.util.BitSet;

/**
 * Finds the hashes that may occur more than once, much faster than a hash table would. Each round
 * drops those that have a bucket to themselves, and the next one spreads the rest anew.
 */
final class HashSieve {
  private static final int BUCKETS_PER_HASH = 16;
  private static final int MOST_BUCKETS = 1 << 30;

  /** The buckets for up to twice this many hashes stay in the cache. */
  private static final int GROUP = 1 << 15;

  /** A long holds 32 buckets. Each has a bit for being hit, and one for being hit again. */
  private static final int WORD_SHIFT = 5;

  private static final int SPREAD = 0x9E3779B9;

  private HashSieve() {}

  /** Returns the places of all hashes that recur, and of few others. It passes over zeros. */
  static BitSet recurring(int[] hashes) {
    int groups = Integer.highestOneBit(hashes.length / GROUP);
    return groups < 2 ? sieve(hashes, SPREAD) : sieveInGroups(hashes, groups);
  }

  /** Takes a power of two. Equal hashes are in one group, since their low bits choose it. */
  private static BitSet sieveInGroups(int[] hashes, int groups) {
    int[] sizes = new int[groups];
    for (int hash : hashes) {
      sizes[hash & (groups - 1)]++;
    }
    int[][] grouped = new int[groups][];
    int[][] places = new int[groups][];
    ArrayFill.setAll(grouped, group -> new int[sizes[group]]);
    ArrayFill.setAll(places, group -> new int[sizes[group]]);
    for (int place = 0; place < hashes.length; place++) {
      int group = hashes[place] & (groups - 1);
      int at = --sizes[group];
      grouped[group][at] = hashes[place];
      places[group][at] = place;
    }
    BitSet found = new BitSet();
    for (int group = 0; group < groups; group++) {
      setPlaces(sieve(grouped[group], SPREAD), places[group], found);
    }
    return found;
  }

  private static BitSet sieve(int[] hashes, int factor) {
    BitSet crowded = crowded(hashes, factor);
    int count = crowded.cardinality();
    if (count == 0 || count > hashes.length / 2) {
      return crowded;
    }
    int[] places = new int[count];
    int[] fewer = new int[count];
    for (int i = 0, place = -1; i < count; i++) {
      place = crowded.nextSetBit(place + 1);
      places[i] = place;
      fewer[i] = hashes[place];
    }
    BitSet found = new BitSet();
    setPlaces(sieve(fewer, factor * SPREAD), places, found);
    return found;
  }

  private static void setPlaces(BitSet chosen, int[] places, BitSet into) {
    for (int i = chosen.nextSetBit(0); i >= 0; i = chosen.nextSetBit(i + 1)) {
      into.set(places[i]);
    }
  }

  /** Returns the places of the hashes that share their bucket. No branch depends on a bucket. */
  private static BitSet crowded(int[] hashes, int factor) {
    int buckets =
        Integer.highestOneBit(
            (int) Math.min(MOST_BUCKETS, BUCKETS_PER_HASH * (hashes.length + 2L)));
    int shift = Integer.numberOfLeadingZeros(buckets) + 1;
    long[] words = new long[buckets >> WORD_SHIFT];
    for (int hash : hashes) {
      int bucket = (hash * factor) >>> shift;
      long hit = (hash == 0 ? 0L : 1L) << (2 * bucket);
      words[bucket >> WORD_SHIFT] |= hit | (words[bucket >> WORD_SHIFT] & hit) << 1;
    }
    long[] crowded = new long[hashes.length / Long.SIZE + 1];
    for (int first = 0; first < hashes.length; first += Long.SIZE) {
      long bits = 0;
      for (int place = first, end = Math.min(hashes.length, first + Long.SIZE);
          place < end;
          place++) {
        int bucket = (hashes[place] * factor) >>> shift;
        long again = words[bucket >> WORD_SHIFT] >>> (2 * bucket + 1);
        bits |= (hashes[place] == 0 ? 0 : again & 1) << place;
      }
      crowded[first / Long.SIZE] = bits;
    }
    return BitSet.valueOf(crowded);
  }
}
