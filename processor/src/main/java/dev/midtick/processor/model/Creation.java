package dev.midtick.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The constructor that copies use.
 *
 * @param parameters the erased parameter types, without an enclosing instance
 * @param components for a record, the name of the field that each parameter sets
 * @param expression for {@link Style#EXPRESSION}, Java with {@code #} for each component
 * @param constant for {@link Style#CONSTANT}, the static field
 */
public record Creation(
    Style style,
    Visibility visibility,
    List<TypeRef> parameters,
    List<String> components,
    String expression,
    @Nullable Member constant) {

  /** A call of a constructor. */
  public Creation(
      Style style, Visibility visibility, List<TypeRef> parameters, List<String> components) {
    this(style, visibility, parameters, components, "", null);
  }

  /** The kinds of constructor. */
  public enum Style {
    /** It takes nothing. */
    NO_ARGUMENTS,
    /** It takes the object to copy. */
    COPY,
    /** A record's canonical constructor. */
    CANONICAL,
    /** What a built-in rule gives in place of one. */
    EXPRESSION,
    /** None: the class has one object, in a static field. */
    CONSTANT
  }

  /** Returns whether code in a package can call it without a handle. */
  public boolean isDirectFrom(String from, TypeRef owner) {
    if (constant != null) {
      return constant.isDirectFrom(from, constant.owner());
    } else if (style == Style.EXPRESSION) {
      return true;
    }
    return owner.isVisibleFrom(from)
        && visibility.reaches(owner.packageName(), from)
        && parameters.stream().allMatch(parameter -> parameter.isVisibleFrom(from));
  }
}
