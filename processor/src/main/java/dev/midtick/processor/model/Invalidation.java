package dev.midtick.processor.model;

/**
 * What to do after writing the fields of a library class that caches something derived from them.
 */
public sealed interface Invalidation {
  /** Returns whether only a blend needs it, because snapshots and copies hold the caches. */
  boolean onlyAfterBlend();

  /** Set a boolean field to true. */
  record Flag(Member member, boolean onlyAfterBlend) implements Invalidation {}

  /** Pass the value of a field to its public setter. */
  record Setter(Member member, String method, boolean onlyAfterBlend) implements Invalidation {}

  /** Call a public method without parameters. */
  record Call(String method) implements Invalidation {
    @Override
    public boolean onlyAfterBlend() {
      return false;
    }
  }
}
