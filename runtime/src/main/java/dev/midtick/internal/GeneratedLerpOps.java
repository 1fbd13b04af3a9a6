package dev.midtick.internal;

import dev.midtick.LerpOps;

/**
 * The base of the class generated for an {@code interpolateOnly} root.
 *
 * @param <T> the root of the state
 */
public abstract class GeneratedLerpOps<T> implements LerpOps<T> {
  private final Schema schema;

  /** Takes the generated description of the root. */
  protected GeneratedLerpOps(Schema schema) {
    this.schema = schema;
  }

  @Override
  public final Schema schema() {
    return schema;
  }
}
