package dev.midtick.internal.type;

import dev.midtick.internal.array.PrimitiveArrays;

/** The arithmetic of {@link BlobShape#hash}. Replays store its results, so they must not change. */
public final class BlobHashes {
  private BlobHashes() {}

  /** Folds {@code value} into {@code hash}. With either fixed, it is a bijection of the other. */
  public static long mix(long hash, long value) {
    long mixed = (Long.rotateLeft(hash, 27) + 0x9E3779B97F4A7C15L) * 0xBF58476D1CE4E5B9L + value;
    mixed = (mixed ^ (mixed >>> 32)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 29);
  }

  /** Returns the hash of the first {@code length} elements of an array of primitives. */
  public static long ofArray(Object array, int length) {
    long hash = mix(0, length);
    for (int i = 0; i < length; i++) {
      hash = mix(hash, PrimitiveArrays.bits(array, i));
    }
    return hash;
  }
}
