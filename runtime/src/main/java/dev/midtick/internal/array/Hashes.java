package dev.midtick.internal.array;

/** The step that checksums are made of. Replays store the results, so it must not change. */
public final class Hashes {
  private Hashes() {}

  /**
   * Folds {@code value} into {@code hash}. For a fixed one of them, it is a bijection of the other.
   */
  public static long mix(long hash, long value) {
    long mixed = (Long.rotateLeft(hash, 27) + 0x9E3779B97F4A7C15L) * 0xBF58476D1CE4E5B9L + value;
    mixed = (mixed ^ (mixed >>> 32)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 29);
  }
}
