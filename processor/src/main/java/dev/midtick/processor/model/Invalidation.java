package dev.midtick.processor.model;

/**
 * What to do after writing the fields of a library class that caches something derived from them.
 */
public sealed interface Invalidation {
  /** Set a boolean field to true. */
  record Flag(Member member) implements Invalidation {}

  /** Call a public method without parameters. */
  record Call(String method) implements Invalidation {}
}
