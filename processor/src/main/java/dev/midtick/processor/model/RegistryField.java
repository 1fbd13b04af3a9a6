package dev.midtick.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * A static field of a library's class that snapshots leave alone, since the class is a registry.
 *
 * @param owner the binary name of that class
 * @param values the binary name of the class of the values if the field is one of the registry's
 *     maps, and else null
 */
public record RegistryField(String owner, String name, @Nullable String values) {}
