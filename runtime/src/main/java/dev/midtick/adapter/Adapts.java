package dev.midtick.adapter;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a {@link ValueAdapter} or a {@link ContainerAdapter}, which needs a no-arg constructor. It
 * replaces what Midtick itself knows of the adapted classes.
 *
 * <p>The processor finds it in the sources, and in each jar that was compiled with the processor.
 * For any other jar, name the adapter in {@code @GameState(include = ...)}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Adapts {
  /** Returns the adapted classes. */
  Class<?>[] value() default {};

  /** Returns adapted classes that the adapter cannot name, as {@link Class#getName} gives them. */
  String[] byName() default {};

  /**
   * Returns whether the adapter also serves all subclasses, as an adapter of an abstract class or
   * an interface must. What a subclass adds is then not saved, unless the adapter saves it.
   */
  boolean subclasses() default false;

  /**
   * Returns the name in messages and checksums, so a change to it makes stored replays differ. By
   * default it is the simple name of the first adapted class.
   */
  String name() default "";

  /** Returns what sets a container apart from a plain list. */
  ContainerAdapter.Trait[] traits() default {};

  /**
   * Returns the classes that a container holds besides those that its type arguments name. One with
   * neither may hold what an {@code Object} field may.
   */
  Class<?>[] items() default {};
}
