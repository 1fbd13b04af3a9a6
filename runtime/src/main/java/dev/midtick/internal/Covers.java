package dev.midtick.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * On generated code: tells the processor, when it compiles a module that depends on this one, which
 * classes are state here, or which declare adapters and rules.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Covers {
  /** Returns the canonical names of those classes, or of a generated class that lists them. */
  String[] value();

  /** Returns the binary names of a family's roots. This and what follows is for the weaver. */
  String[] roots() default {};

  /** Returns the binary names of those in {@link #value} that the state may never hold. */
  String[] guessed() default {};

  /** Returns the binary names of the state classes that are not in {@link #value}. */
  String[] libraryClasses() default {};

  /** Returns the binary names of the classes whose static fields are saved. */
  String[] statics() default {};

  /** Returns the binary names of the classes whose code serves their anonymous subclasses. */
  String[] factories() default {};

  /** Returns the binary names of the shared types. */
  String[] shared() default {};

  /** Returns the packages of {@code includePackages}. */
  String[] packages() default {};

  /** Returns the binary names of the roots that hold something which rules out prediction. */
  String[] unpredictable() default {};

  /** Returns whether the roots are only blended. */
  boolean interpolateOnly() default false;

  /** Returns whether the code was generated with {@code -Amidtick.weave}. */
  boolean woven() default false;
}
