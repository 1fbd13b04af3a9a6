package dev.midtick.processor.model;

import java.util.Map;

/**
 * A state class that is a collection.
 *
 * @param style the name of a constant of {@code LibraryRules.Style}
 * @param fields the label of the field for each constant of {@code CollectionFields.Role}
 */
public record CollectionClass(TypeRef type, String style, Map<String, String> fields) {}
