package dev.midtick.internal.platform;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Exempts code from the build's check against Android's API. Such code has a fallback, or only a
 * feature that Android lacks leads to it.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface Unportable {
  /** Returns why a game on Android does not fail here. */
  String value();
}
