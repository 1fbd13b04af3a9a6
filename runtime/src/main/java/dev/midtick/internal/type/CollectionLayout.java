package dev.midtick.internal.type;

import dev.midtick.internal.Field;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The fields in which a libGDX collection keeps its contents. Their names tell how it does so. */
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

  private final Map<String, Field> fields;

  private CollectionLayout(Map<String, Field> fields) {
    this.fields = fields;
  }

  /** Returns the backing among a class's fields, or null if the class is no such collection. */
  static @Nullable CollectionLayout among(Iterable<Field> all) {
    Map<String, Field> fields = new HashMap<>();
    for (Field field : all) {
      if (field.isBacking()) {
        fields.put(field.name().substring(field.name().lastIndexOf('.') + 1), field);
      }
    }
    return fields.isEmpty() ? null : new CollectionLayout(fields);
  }

  /** Returns how the contents are kept. */
  public Style style() {
    if (fields.containsKey("keyTable")) {
      return Style.TABLE;
    } else if (fields.containsKey("head")) {
      return Style.RING;
    } else if (fields.containsKey("keys")) {
      return Style.PAIRS;
    }
    return fields.containsKey("bits") ? Style.BITS : Style.ARRAY;
  }

  /** Returns the array of the elements, or of a map's keys. */
  public Field elements() {
    return Objects.requireNonNull(
        find("keyTable", "keys", "items", "values", "nodes", "chars", "bits"));
  }

  /** Returns the array of a map's values, or null if this is no map. */
  public @Nullable Field values() {
    return style() == Style.PAIRS ? find("values") : find("valueTable");
  }

  /** Returns the list in which an ordered table keeps its keys, or null. */
  public @Nullable Field order() {
    return style() == Style.TABLE ? find("keys", "items") : null;
  }

  /** Returns the number of elements, or null for a class that keeps none. */
  public @Nullable Field size() {
    return find("size", "length");
  }

  /** Returns the index of the first element of a ring, or null. */
  public @Nullable Field head() {
    return find("head");
  }

  /** Returns the flag with which a table of numbers says that it holds the key 0, or null. */
  public @Nullable Field hasZeroKey() {
    return find("hasZeroValue");
  }

  /** Returns the value of the key 0, or null if this is no map of numbers. */
  public @Nullable Field zeroValue() {
    return find("zeroValue");
  }

  private @Nullable Field find(String... names) {
    for (String name : names) {
      if (fields.containsKey(name)) {
        return fields.get(name);
      }
    }
    return null;
  }
}
