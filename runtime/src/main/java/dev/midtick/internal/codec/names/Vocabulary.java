package dev.midtick.internal.codec.names;

import dev.midtick.internal.Schema;
import dev.midtick.internal.type.TypeRegistry;

/** All that one save format knows by name. */
public record Vocabulary(ClassNames classes, SharedNames shared, Makers makers) {
  /** Returns the vocabulary of a root, with the game's names for its shared objects. */
  public static Vocabulary of(Schema schema, SharedNames shared) {
    TypeRegistry types = new TypeRegistry(schema);
    return new Vocabulary(new ClassNames(schema, types, shared.types()), shared, new Makers(types));
  }

  /** Returns the registry of the state. */
  public TypeRegistry types() {
    return classes.types();
  }
}
