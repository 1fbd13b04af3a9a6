package dev.midtick.internal;

import org.jspecify.annotations.Nullable;

/**
 * What the weaver adds to a lambda, an anonymous class or a local class, none of which the
 * processor can see. The methods have a prefix so that they clash with none of the user's. Fields
 * are numbered in the order of {@link #midtickFields}.
 */
public interface OpenFields {
  /**
   * Describes the class and the fields that it and its woven superclasses declare. Each entry is a
   * word, a space and a name, and ends in a semicolon, which no name can contain.
   *
   * <pre>
   * mutable game.World$spawn$Timer;   or immutable; the name is the one for checksums
   * FLOAT left;                       a primitive type, or LINK or SHARED
   * INT hits/kills;                   with a former name
   * CAPTURED Enemy;                   a link if it holds state, and else shared
   * </pre>
   */
  String midtickFields();

  /** Returns a primitive field. A float or a double comes as its raw bits. */
  long midtickBits(int field);

  /** Returns a field that holds an object. */
  @Nullable Object midtickObject(int field);

  /** Sets a field of a mutable class, to whichever of the two values suits its type. */
  void midtickSet(int field, long bits, @Nullable Object object);

  /**
   * Returns a new object of this class without running the user's code, or null if its superclass
   * has no constructor for that. An immutable one gets, by field, the bits or the object.
   */
  @Nullable Object midtickCreate(long[] bits, @Nullable Object[] objects);
}
