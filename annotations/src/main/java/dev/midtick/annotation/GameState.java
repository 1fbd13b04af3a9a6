package dev.midtick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the root of a game's state.
 *
 * <p>On a class {@code World}, generates {@code WorldOps} beside it ({@code Outer_InnerOps} for a
 * nested class). Classes that its fields reach in the same compilation are state too, with their
 * subclasses. {@code transient} fields are not state.
 *
 * <p>On a static field, makes snapshots save that field too, and on an enum, the fields of its
 * constants. Copies leave both alone. The options apply to classes only.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD})
public @interface GameState {
  /**
   * Classes from a jar to treat as state, and subclasses that the processor cannot find. libGDX's
   * {@code MathUtils.class} saves its global random generator, and {@code Pools.class} its global
   * pools.
   */
  Class<?>[] include() default {};

  /**
   * The packages of a library whose objects are state, such as {@code "com.badlogic.ashley"}. Every
   * class in them and below them that the state can reach is saved, whatever its visibility, and so
   * are their static fields.
   */
  String[] includePackages() default {};

  /**
   * Types to treat as {@link Shared} wherever they occur, with their subtypes. For a library class
   * that a state class extends, such as {@code JPanel}, this leaves the inherited fields alone.
   */
  Class<?>[] share() default {};

  /**
   * Names of inherited fields to blend, for those that cannot carry {@link Interpolate} because a
   * library declares them. Applies to this class and its subclasses. If this class has no such
   * field, applies to the state classes that it reaches. {@code "Body.position"} names the field of
   * one class.
   */
  String[] interpolate() default {};

  /**
   * Follows only the paths that lead to a blended field and ignores all other fields. The generated
   * class then supports interpolation, but no snapshots, copies or predicting modes.
   */
  boolean interpolateOnly() default false;

  /**
   * Lets copies create objects that have no usable constructor and set their final fields, as
   * serialization does. This is Midtick's only use of reflection; the loop never needs it.
   */
  boolean bypassConstructors() default false;
}
