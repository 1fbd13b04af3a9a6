package dev.midtick.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The weaver puts this in the place of {@code final}, so that a copy can set the field of an object
 * that it has just created. The processor treats such a field as final.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface WasFinal {}
