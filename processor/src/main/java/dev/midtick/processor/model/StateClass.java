package dev.midtick.processor.model;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One class to generate code for, with its inherited fields; or the saved static fields of one.
 *
 * @param home the package that its code goes in
 * @param caches what a render must put back, or null
 * @param lookup the method with which a hash table finds a key, if its rule names one
 * @param creation the constructor for copies, or null
 * @param loading the one for save files, which has no object to copy, or null
 * @param constants its static final fields that may hold an object of the state
 * @param fieldCounts how many fields that are neither static nor transient the class declares, then
 *     each superclass whose fields are saved
 */
public record StateClass(
    TypeRef type,
    String home,
    Set<Trait> traits,
    List<SavedField> fields,
    List<BlendedField> blends,
    List<Invalidation> invalidations,
    @Nullable Caches caches,
    @Nullable Lookup lookup,
    @Nullable Creation creation,
    @Nullable Creation loading,
    List<Member> constants,
    List<Integer> fieldCounts) {

  /** What sets a class apart. The first five are also the runtime's {@code Catalog.Trait}. */
  public enum Trait {
    /** A record. */
    RECORD,
    /** A deeply immutable record. */
    VALUE,
    /** It has its own {@code hashCode}. */
    HASHED,
    /** It is abstract, and its code serves anonymous subclasses. */
    FACTORY,
    /** It has only one constructor. */
    ONE_CONSTRUCTOR,
    /** The weaver may give it a constructor that does nothing, and then copies set its finals. */
    BLANK,
    /** This stands for the class's static fields. */
    STATICS,
    /** Only its links to blended fields are known. */
    MOTION_ONLY
  }

  /** A public method of a public class, which takes a key and returns whether it is there. */
  public record Lookup(TypeRef owner, String method) {}

  /** Returns whether the class has {@code trait}. */
  public boolean has(Trait trait) {
    return traits.contains(trait);
  }
}
