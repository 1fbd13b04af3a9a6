package dev.midtick.internal.type;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Adds to a class's {@code LibraryRules} what only works round a limit of Midtick, and so is not
 * promised to users.
 */
@Repeatable(ProvisionalRules.All.class)
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface ProvisionalRules {
  /** Returns the qualified name of the class. */
  String type();

  /** Returns the fields whose contents are checked when they are saved, not when compiled. */
  String[] blind() default {};

  /** Returns the fields that are saved even where the class is shared, to refuse what they hold. */
  String[] watched() default {};

  /** Returns the caches that checksums and diffs do see, because the released checksums did. */
  String[] compared() default {};

  /** Returns the final fields with an object of a shared class whose numbers this class changes. */
  String[] owned() default {};

  /**
   * Returns numbers that the JDK keeps closed. They are state if the class is; otherwise they can
   * only be blended.
   */
  String[] closedFields() default {};

  /** Returns the method that reads each of {@link #closedFields}. */
  String[] getters() default {};

  /** Returns the method that takes all of {@link #closedFields}, in their order. */
  String setter() default "";

  /** Returns those of {@link #closedFields} that are always blended. */
  String[] blended() default {};

  /** Returns classes that its objects may hold. They get code if they can be saved. */
  String[] mayReach() default {};

  /** Returns whether a subclass that cannot be saved is refused only when one turns up. */
  boolean guessesSubclasses() default false;

  /**
   * Returns a Java expression that creates an object, for a class with no constructor to call. If
   * it has {@code #name} for the values of final fields, the class is handled as a record is.
   */
  String created() default "";

  /** Holds several. */
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface All {
    /** Returns the rules. */
    ProvisionalRules[] value();
  }
}
