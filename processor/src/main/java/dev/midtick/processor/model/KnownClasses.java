package dev.midtick.processor.model;

import java.util.List;
import java.util.Map;

/**
 * The classes outside the JDK whose names a family's files and checksums may hold.
 *
 * @param named those that its code refers to
 * @param above the other classes and interfaces above them
 * @param constants by shared type, its static final fields of that type that the code can read
 */
public record KnownClasses(
    List<TypeRef> named, List<TypeRef> above, Map<TypeRef, List<String>> constants) {}
