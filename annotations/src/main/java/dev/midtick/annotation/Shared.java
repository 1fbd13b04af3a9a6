package dev.midtick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Saves and copies the reference but never enters the object. Use it for what ticks do not change:
 * textures, listeners, read-only levels. On a type, it applies wherever that type or a subtype
 * occurs. Checksums and diffs ignore what is shared.
 *
 * <p>A change that a predicted tick makes inside a shared object is not undone.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface Shared {}
