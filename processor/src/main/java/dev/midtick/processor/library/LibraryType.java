package dev.midtick.processor.library;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;

/** How to treat one library class. It applies to the fields that this class declares. */
public record LibraryType(Role role, Map<Use, Set<String>> members) {
  /** A class that is saved field by field. */
  public static final LibraryType STATE = new LibraryType(Role.STATE, Map.of());

  /** A class of {@code x, y, z, w} that is saved field by field and blended as a rotation. */
  public static final LibraryType QUATERNION = new LibraryType(Role.QUATERNION, Map.of());

  /**
   * A collection that is saved field by field, which keeps its order exactly, and compared by its
   * contents. The runtime's {@code Backing} finds those by the names of the fields.
   */
  public static final LibraryType COLLECTION = new LibraryType(Role.COLLECTION, Map.of());

  /** An abstract class whose code also serves the anonymous subclasses that add no field. */
  public static final LibraryType FACTORY = new LibraryType(Role.FACTORY, Map.of());

  /** A type that is never entered, with its subtypes. */
  public static final LibraryType SHARED = new LibraryType(Role.SHARED, Map.of());

  /** A shared type that ticks do change, in native memory, so that they cannot be undone. */
  public static final LibraryType NATIVE = new LibraryType(Role.NATIVE, Map.of());

  /** The ways to treat a library class. */
  public enum Role {
    /** See {@link LibraryType#STATE}. */
    STATE,
    /** See {@link LibraryType#QUATERNION}. */
    QUATERNION,
    /** See {@link LibraryType#COLLECTION}. */
    COLLECTION,
    /** See {@link LibraryType#FACTORY}. */
    FACTORY,
    /** See {@link LibraryType#SHARED}. */
    SHARED,
    /** See {@link LibraryType#NATIVE}. */
    NATIVE
  }

  /** What can be special about a member. */
  public enum Use {
    /** If any field is marked so, no other is state. It may be transient. */
    ONLY,
    /** A scratch field or a cached iterator, which is not state. */
    IGNORED,
    /** It is saved, but drawing may change it, so checksums pass over it. */
    DERIVED,
    /** A boolean field to set after a write, so that caches are recomputed. */
    DIRTY_FLAG,
    /** A public method to call after a write, for the same purpose. */
    INVALIDATOR,
    /** An angle in degrees. */
    DEGREES,
    /** An angle in radians. */
    RADIANS,
    /** Bits that each promise something about the other fields. A blend keeps the common ones. */
    PROMISES,
    /** A static field to save when the class is included. */
    STATIC,
    /** As if it were marked {@code @Shared}. */
    SHARED,
    /** What it may hold is not searched for, so an object of an unknown class is refused later. */
    BLIND,
    /** It is saved even where the class is shared, so that what it holds can be refused. */
    WATCHED,
    /** It holds objects that are out of play, which must not be blended when they come back. */
    AT_REST,
    /** A field of a collection that changes how it behaves, and so is compared. */
    SETTING
  }

  /** Returns whether the class is saved. */
  public boolean isState() {
    return role != Role.SHARED && role != Role.NATIVE;
  }

  /** Returns whether a field that the class declares is state. */
  public boolean saves(String field) {
    return (names(Use.ONLY).isEmpty() || has(Use.ONLY, field))
        && !has(Use.IGNORED, field)
        && !has(Use.DIRTY_FLAG, field);
  }

  /** Returns whether a member has this use. */
  public boolean has(Use use, String member) {
    return names(use).contains(member);
  }

  /** Returns the members that have this use. */
  public Set<String> names(Use use) {
    return members.getOrDefault(use, Set.of());
  }

  LibraryType with(Use use, String... names) {
    Map<Use, Set<String>> more = new EnumMap<>(Use.class);
    more.putAll(members);
    more.put(use, Set.of(names));
    return new LibraryType(role, more);
  }
}
