package dev.midtick.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The weaver puts this on each class that it has rewritten, and on each stub that it has filled.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Woven {
  /** Returns what a stub passed to {@link Weaving#stub}, so that it can be filled again. */
  String[] value() default {};
}
