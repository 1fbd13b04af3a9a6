package dev.midtick.processor.model;

import java.util.List;

/**
 * The constructor that copies use.
 *
 * @param parameters the erased parameter types, without an enclosing instance
 * @param components for a record, the name of the field that each parameter sets
 */
public record Creation(
    Style style, Visibility visibility, List<TypeRef> parameters, List<String> components) {
  /** The kinds of constructor. */
  public enum Style {
    /** It takes nothing. */
    NO_ARGUMENTS,
    /** It takes the object to copy. */
    COPY,
    /** A record's canonical constructor. */
    CANONICAL
  }

  /** Returns whether code in a package can call it without a handle. */
  public boolean isDirectFrom(String from, TypeRef owner) {
    return owner.isVisibleFrom(from)
        && visibility.reaches(owner.packageName(), from)
        && parameters.stream().allMatch(parameter -> parameter.isVisibleFrom(from));
  }
}
