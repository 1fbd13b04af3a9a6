package dev.midtick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Blends this field between ticks.
 *
 * <p>The field may be a {@code float}, a {@code double}, an integer (rounded), an array of those,
 * or a class or record made only of such fields. A blend belongs to the field, so a tick may either
 * change a vector or replace it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface Interpolate {
  /** What the value means, and so which way is the short one. */
  As value() default As.LINEAR;

  /**
   * A move longer than this in one tick is a teleport: none of the object's fields is blended for
   * that tick. A vector moves by its Euclidean distance, an angle or a wrapped value the short way.
   */
  double snapAbove() default Double.POSITIVE_INFINITY;

  /**
   * If above 0, {@link #snapAbove} measures each run of this many elements of an array, and a run
   * that moves further snaps alone: 2 for an array of {@code x, y} pairs.
   */
  int stride() default 0;

  /**
   * If above 0, the value wraps round a range this wide and blends the short way. Ends on one side
   * of the seam blend along a line, in any range.
   */
  double wrap() default 0;

  /** Where the range of {@link #wrap} starts. A blend across the seam stays inside that range. */
  double wrapFrom() default 0;

  /**
   * A class with one static method {@code T name(T from, T to, float alpha)} that does the blend.
   * {@code T} is the field's type if that is a number or an immutable value. For a vector or an
   * array, it is the type of the numbers inside.
   */
  Class<?> using() default void.class;

  /** The ways to blend. */
  enum As {
    /** Along a straight line. */
    LINEAR,
    /** An angle in degrees, the short way round. */
    DEGREES,
    /** An angle in radians, the short way round. */
    RADIANS,
    /** A rotation held in the fields {@code x, y, z, w}, along the shorter arc. */
    QUATERNION,
    /** A colour packed into an {@code int}, each byte on its own. */
    ARGB,
    /** Along a straight line, but a number that changes its sign snaps, and so is never 0. */
    SCALE
  }
}
