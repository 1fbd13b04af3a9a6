package dev.midtick.internal.codec.names;

import dev.midtick.internal.Schema;
import dev.midtick.internal.type.TypeRegistry;

/** All that one save format knows by name. */
public record Vocabulary(
    ClassNames classes,
    SharedNames shared,
    Makers makers,
    Registries registries,
    SharedConstants constants,
    Recipes recipes) {
  /** Returns the vocabulary of a root, with the game's names for its shared objects. */
  public static Vocabulary of(Schema schema, SharedNames shared) {
    TypeRegistry types = new TypeRegistry(schema);
    ClassNames classes = new ClassNames(schema, types, shared.types());
    return new Vocabulary(
        classes,
        shared,
        new Makers(types),
        new Registries(schema, classes, shared),
        new SharedConstants(classes),
        new Recipes(types));
  }

  /** Returns the registry of the state. */
  public TypeRegistry types() {
    return classes.types();
  }
}
