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
}
