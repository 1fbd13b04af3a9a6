package dev.midtick.processor.model;

import java.util.List;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * A class with {@code @GameState}.
 *
 * @param statics the binary names of the classes whose static fields belong to its state
 * @param unpredictable why its ticks cannot be undone, or null if they can
 */
public record Root(
    TypeElement element,
    TypeRef type,
    boolean interpolateOnly,
    boolean bypassConstructors,
    List<String> statics,
    List<RegistryField> registries,
    @Nullable String unpredictable) {}
