package dev.midtick.processor.model;

import java.util.List;
import java.util.SortedMap;

/**
 * What save files need to know of a family besides its classes.
 *
 * @param former by the name of a class, or by {@code Enum#CONSTANT}, the names that it once had
 */
public record SavedNames(List<TypeRef> enums, SortedMap<String, List<String>> former) {}
