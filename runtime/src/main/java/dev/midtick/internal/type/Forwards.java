package dev.midtick.internal.type;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an abstract method of a built-in adapter, which cannot name a library's class since the
 * runtime depends on none. Generated code implements it: it calls the method of the same name on
 * the first argument, or the adapted class's constructor if the name is {@code construct}.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Forwards {
  /** Returns a Java expression to use in place of that call. */
  String value() default "";
}
