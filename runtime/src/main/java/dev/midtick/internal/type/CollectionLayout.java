package dev.midtick.internal.type;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.internal.CollectionFields;
import dev.midtick.internal.CollectionFields.Role;
import dev.midtick.internal.Field;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The fields in which a library's collection keeps its contents, as its rule declares them. */
public final class CollectionLayout {
  /** The ways to keep contents. */
  public enum Style {
    /** The start of one array. */
    ARRAY,
    /** A stretch of an array that may wrap round. */
    RING,
    /** The starts of an array of keys and of one of values. */
    PAIRS,
    /** A hash table with linear probing, where a null or zero key marks a free place. */
    TABLE,
    /** Words of bits, of which the last may be empty. */
    BITS
  }

  private final Style style;
  private final boolean hashesByIdentity;
  private final boolean hasStash;
  private final Map<Role, Field> fields = new EnumMap<>(Role.class);

  CollectionLayout(CollectionFields declared, List<Field> all) {
    hashesByIdentity = declared.style() == LibraryRules.Style.IDENTITY_TABLE;
    hasStash = all.stream().anyMatch(field -> field.name().equals("stashSize"));
    style =
        switch (declared.style()) {
          case ARRAY -> Style.ARRAY;
          case RING -> Style.RING;
          case PAIRS -> Style.PAIRS;
          case TABLE, IDENTITY_TABLE -> Style.TABLE;
          case BITS -> Style.BITS;
        };
    for (Role role : Role.values()) {
      for (Field field : all) {
        if (field.name().equals(declared.nameOf(role))) {
          fields.put(role, field);
        }
      }
    }
  }

  /** Returns how the contents are kept. */
  public Style style() {
    return style;
  }

  /** Returns whether a table places its keys by their identity hashes. */
  public boolean hashesByIdentity() {
    return hashesByIdentity;
  }

  /** Returns whether this is a cuckoo table, as libGDX's are up to 1.9.10. */
  public boolean hasStash() {
    return hasStash;
  }

  /** Returns the array of the elements, or of a map's keys. */
  public Field elements() {
    return Objects.requireNonNull(fields.get(Role.ELEMENTS));
  }

  /** Returns the array of a map's values, or null if this is no map. */
  public @Nullable Field values() {
    return fields.get(Role.VALUES);
  }

  /** Returns the list in which an ordered table keeps its keys, or null. */
  public @Nullable Field order() {
    return fields.get(Role.ORDER);
  }

  /** Returns the number of elements, or null for a class that keeps none. */
  public @Nullable Field size() {
    return fields.get(Role.SIZE);
  }

  /** Returns the index of the first element of a ring, or null. */
  public @Nullable Field head() {
    return fields.get(Role.HEAD);
  }

  /** Returns the flag with which a table of numbers says that it holds the key 0, or null. */
  public @Nullable Field hasZeroKey() {
    return fields.get(Role.HAS_ZERO_KEY);
  }

  /** Returns the value of the key 0, or null if this is no map of numbers. */
  public @Nullable Field zeroValue() {
    return fields.get(Role.ZERO_VALUE);
  }
}
