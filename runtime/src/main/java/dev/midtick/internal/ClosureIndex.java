package dev.midtick.internal;

import org.jspecify.annotations.Nullable;

/**
 * The woven closures in one top-level class, by number. For {@code World} the weaver writes it as
 * the enum {@code World$$Closures}. The methods that return text load no closure's class.
 */
public interface ClosureIndex {
  /** Returns what {@link OpenFields#midtickFields} does, or null past the last closure. */
  @Nullable String fields(int closure);

  /** Returns a digest that changes when saved captures would not fit, or could be mixed up. */
  String layout(int closure);

  /** Returns a digest of the code, which is the same for two closures only if they act alike. */
  String code(int closure);

  /** Returns the class. */
  Class<?> type(int closure);

  /** Returns the declared type of each field. */
  Class<?>[] fieldTypes(int closure);

  /** Does what {@link OpenFields#midtickCreate} does. */
  @Nullable Object create(int closure, long[] bits, @Nullable Object[] objects);

  /** Returns the object of a closure with no state of which the program keeps one; else null. */
  @Nullable Object constant(int closure);

  /** The indexes that the weaver could see from a generated class, by number. */
  interface Table {
    /** Returns the name of an index's top-level class, or null past the last. */
    @Nullable String host(int index);

    /** Returns an index. */
    ClosureIndex index(int index);
  }

  /** The weaver puts this on a class that has an index, and a new compilation takes it off. */
  @interface Host {}
}
