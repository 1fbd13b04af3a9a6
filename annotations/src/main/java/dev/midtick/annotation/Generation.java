package dev.midtick.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * When this field changes, its object is a new thing, such as a reused pool slot or a respawned
 * player. For that tick, the object and the objects that it alone holds are not blended.
 *
 * <p>The field may be any primitive, an enum or a {@code String}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface Generation {}
