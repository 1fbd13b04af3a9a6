package dev.midtick.internal.ops;

import dev.midtick.LerpOps;
import dev.midtick.internal.Schema;
import dev.midtick.internal.type.TypeRegistry;

/**
 * The base of the class generated for an {@code interpolateOnly} root.
 *
 * @param <T> the root of the state
 */
public abstract class GeneratedLerpOps<T> implements LerpOps<T> {
  private final Schema schema;
  final TypeRegistry types;

  /** Takes the generated description of the root. */
  protected GeneratedLerpOps(Schema schema) {
    this.schema = schema;
    types = new TypeRegistry(schema);
  }

  @Override
  public final Schema schema() {
    return schema;
  }
}
