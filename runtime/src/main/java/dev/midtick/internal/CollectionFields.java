package dev.midtick.internal;

import dev.midtick.adapter.LibraryRules;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A class's {@link LibraryRules.Layout}, as generated code passes it on. */
public final class CollectionFields {
  /** What a field is for. Each is an element of {@link LibraryRules.Layout}. */
  public enum Role {
    /** The elements or keys. */
    ELEMENTS,
    /** A map's values. */
    VALUES,
    /** The number of elements. */
    SIZE,
    /** The start of a ring. */
    HEAD,
    /** The keys in order. */
    ORDER,
    /** Whether the key 0 is present. */
    HAS_ZERO_KEY,
    /** The value of the key 0. */
    ZERO_VALUE
  }

  private final LibraryRules.Style style;
  private final Map<Role, String> names = new EnumMap<>(Role.class);

  CollectionFields(LibraryRules.Style style) {
    this.style = style;
  }

  /** Gives a role to the field with this {@link Field#name}. */
  public CollectionFields with(Role role, String field) {
    names.put(role, field);
    return this;
  }

  /** Returns how the contents are kept. */
  public LibraryRules.Style style() {
    return style;
  }

  /** Returns the name of the field with a role, or null if there is none. */
  public @Nullable String nameOf(Role role) {
    return names.get(role);
  }
}
