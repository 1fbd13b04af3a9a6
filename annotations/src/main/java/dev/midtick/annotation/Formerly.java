package dev.midtick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the earlier names of a field, a class or an enum constant, so that older save files load.
 * It also lets a class or a constant take the place of one that was removed.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface Formerly {
  /** Returns the names. That of a class needs its package only if the class has moved. */
  String[] value();
}
