package dev.midtick.processor.library;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One {@code @LibraryRules}. It applies to the fields that a class itself declares.
 *
 * @param layout where a collection keeps its contents, or null for any other class
 */
public record LibraryType(Role role, Map<Use, List<Name>> members, @Nullable Layout layout) {
  /** The constants of {@code LibraryRules.As}. */
  public enum Role {
    /** Saved field by field. */
    STATE,
    /** State of {@code x, y, z, w} that is blended as a rotation. */
    QUATERNION,
    /** An abstract class whose code also serves the anonymous subclasses that add no field. */
    FACTORY,
    /** Immutable. */
    VALUE,
    /** Never entered, with its subtypes. */
    SHARED,
    /** Shared, but changed by ticks in native memory, so that they cannot be undone. */
    NATIVE
  }

  /** What can be special about a member, with the annotation element that says so. */
  public enum Use {
    /** If any field is marked so, no other is state. It may be transient. */
    ONLY("only"),
    /** A scratch field or a cached iterator, which is not state. */
    IGNORED("ignore"),
    /** It is saved, but checksums pass over it. */
    DERIVED("derived"),
    /** It is saved, and put back after a render. Checksums do not even count it as a field. */
    CACHE("caches"),
    /** A cache that checksums see all the same. */
    COMPARED("compared"),
    /** Its object is of a shared class, but the numbers in it are saved as caches. */
    OWNED("owned"),
    /** Its setter must be given each blended value. */
    VIA_SETTER("viaSetter"),
    /** A table's public method that tells whether it finds a key. */
    LOOKUP("lookup"),
    /** A boolean field to set after a write, so that caches are recomputed. */
    DIRTY_FLAG("dirtyFlags"),
    /** A public method to call after a write, for the same purpose. */
    INVALIDATOR("afterWrite"),
    /** An angle in degrees. */
    DEGREES("degrees"),
    /** An angle in radians. */
    RADIANS("radians"),
    /** A scale, which must not be blended through 0. */
    SCALE("scales"),
    /** Bits that each promise something about the other fields. A blend clears them. */
    PROMISES("promises"),
    /** A static field to save when the class is included. */
    STATIC("statics"),
    /** As if it were marked {@code @Shared}. */
    SHARED("share"),
    /** What it may hold is not searched for, so an object of an unknown class is refused later. */
    BLIND("blind"),
    /** It is saved even where the class is shared, so that what it holds can be refused. */
    WATCHED("watched"),
    /** It holds objects that are out of play, which must not be blended when they come back. */
    AT_REST("pooled"),
    /** It holds a hash table of the JDK whose order no tick depends on. */
    ANY_ORDER("anyOrder"),
    /** A field of a collection that changes how it behaves, and so is compared. */
    SETTING("settings");

    private final String element;

    Use(String element) {
      this.element = element;
    }

    /** Returns the name of the annotation element. */
    public String element() {
      return element;
    }
  }

  /** A name as a rule writes it: spellings between bars, then a question mark if it is optional. */
  public record Name(List<String> spellings, boolean isOptional) {
    /** Reads a name. */
    public static Name parse(String written) {
      boolean optional = written.endsWith("?");
      String bare = optional ? written.substring(0, written.length() - 1) : written;
      return new Name(List.of(bare.split("\\|", -1)), optional);
    }

    @Override
    public String toString() {
      return String.join("|", spellings);
    }
  }

  /**
   * A {@code LibraryRules.Layout}.
   *
   * @param style the name of a constant of {@code LibraryRules.Style}
   */
  public record Layout(String style, Map<Part, Name> fields) {
    /** Returns whether it is a hash table. */
    public boolean isTable() {
      return style.endsWith("TABLE");
    }
  }

  /** The constants of the runtime's {@code CollectionFields.Role}, with their elements. */
  public enum Part {
    /** The elements or keys. */
    ELEMENTS("elements"),
    /** A map's values. */
    VALUES("values"),
    /** The number of elements. */
    SIZE("size"),
    /** The start of a ring. */
    HEAD("head"),
    /** The keys in order. */
    ORDER("order"),
    /** Whether the key 0 is present. */
    HAS_ZERO_KEY("hasZeroKey"),
    /** The value of the key 0. */
    ZERO_VALUE("zeroValue");

    private final String element;

    Part(String element) {
      this.element = element;
    }

    /** Returns the name of the annotation element. */
    public String element() {
      return element;
    }
  }

  /** Returns whether the class is saved field by field. */
  public boolean isState() {
    return role != Role.SHARED && role != Role.NATIVE && role != Role.VALUE;
  }

  /** Returns whether a field that the class declares is state. */
  public boolean saves(String field) {
    return (names(Use.ONLY).isEmpty() || has(Use.ONLY, field))
        && !has(Use.IGNORED, field)
        && (!has(Use.DIRTY_FLAG, field) || has(Use.CACHE, field));
  }

  /** Returns whether merely reading an object may fill its caches, as a dirty flag decides. */
  public boolean fillsCachesOnDemand() {
    return names(Use.DIRTY_FLAG).stream()
        .flatMap(flag -> flag.spellings().stream())
        .anyMatch(flag -> has(Use.CACHE, flag));
  }

  /** Returns the name of the setter of a field that is {@link Use#VIA_SETTER}. */
  public static String setterOf(String field) {
    return field.isEmpty()
        ? "set"
        : "set" + Character.toUpperCase(field.charAt(0)) + field.substring(1);
  }

  /** Returns whether a member has this use. */
  public boolean has(Use use, String member) {
    for (Name name : names(use)) {
      if (name.spellings().contains(member)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the names that have this use. */
  public List<Name> names(Use use) {
    return members.getOrDefault(use, List.of());
  }
}
