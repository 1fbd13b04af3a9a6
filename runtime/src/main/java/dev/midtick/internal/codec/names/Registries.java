package dev.midtick.internal.codec.names;

import dev.midtick.internal.Schema;
import dev.midtick.internal.Schema.RegistryField;
import dev.midtick.internal.codec.file.StoredRegistry;
import dev.midtick.internal.type.UnsavableException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The registries of a root's libraries. Each is opened when a file first needs it. */
public final class Registries {
  private final Schema schema;
  private final ClassNames classes;
  private final SharedNames shared;
  private final SortedMap<String, List<RegistryField>> fields = new TreeMap<>();
  private final Map<String, Registry> opened = new HashMap<>();
  private final Map<String, Written> written = new HashMap<>();
  private @Nullable Vocabulary ofValues;

  /**
   * An entry as an earlier save wrote it. That spares later ones the work on the game's thread.
   *
   * @param uses the names of the registries' other objects that its value holds
   */
  public record Written(Object value, StoredRegistry.Entry entry, Set<String> uses) {}

  Registries(Schema schema, ClassNames classes, SharedNames shared) {
    this.schema = schema;
    this.classes = classes;
    this.shared = shared;
    for (RegistryField field : schema.registries()) {
      fields.computeIfAbsent(field.owner(), unused -> new ArrayList<>()).add(field);
    }
  }

  /** Returns the names of their classes, in order. */
  public Set<String> owners() {
    return fields.keySet();
  }

  /**
   * Returns the registry of one of those classes.
   *
   * @throws UnsavableException if its fields cannot be reached
   */
  public Registry of(String owner) {
    return opened.computeIfAbsent(
        owner, unused -> new Registry(owner, Objects.requireNonNull(fields.get(owner)), classes));
  }

  /** Returns the entries that have been written so far, by name. The writer adds to it. */
  public Map<String, Written> written() {
    return written;
  }

  /** Returns the vocabulary for a value, which a file holds as a small state of its own. */
  public Vocabulary ofValues() {
    if (ofValues == null) {
      ofValues = Vocabulary.of(schema.withoutStatics(), shared);
    }
    return ofValues;
  }
}
