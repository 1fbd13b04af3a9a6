package dev.midtick.processor.model;

import java.util.List;
import javax.lang.model.element.Element;

/**
 * A field as one class has it.
 *
 * @param label the name in paths, which tells a hidden field from the one that hides it
 * @param type the erasure of the declared type
 * @param boundType the erasure of the type after the class's type arguments are put in
 * @param needsCast whether it can only be named through its declaring class
 */
public record Member(
    String name,
    String label,
    TypeRef owner,
    TypeRef type,
    TypeRef boundType,
    Visibility visibility,
    boolean isFinal,
    boolean isStatic,
    boolean needsCast,
    Route route,
    Element site) {

  /** The way to a field's value. */
  public sealed interface Route {}

  /** By its name, or by a VarHandle where that is not visible. */
  public record ByName() implements Route {}

  /** As the {@code field} of the object in {@code holder}, a final field that is never null. */
  public record Inside(Member holder, Member field) implements Route {}

  /** The compiler's hidden link to the enclosing instance. */
  public record Outer() implements Route {}

  /**
   * By methods, for the few fields that nothing else can reach.
   *
   * @param arguments for each parameter of the setter, a getter, or {@code getter} for the new
   *     value
   */
  public record ByMethods(String getter, String setter, List<String> arguments) implements Route {}

  /** Returns this instance field as the object in {@code holder} has it. */
  public Member inside(Member holder) {
    return new Member(
        name,
        holder.label + "." + label,
        owner,
        type,
        boundType,
        visibility,
        isFinal,
        false,
        true,
        new Inside(holder, this),
        site);
  }

  /** Returns whether code in a package can reach the field of a {@code holder} without a handle. */
  public boolean isDirectFrom(String from, TypeRef holder) {
    if (route instanceof Inside inside) {
      return inside.holder.isDirectFrom(from, holder)
          && inside.field.isDirectFrom(from, inside.holder.type);
    }
    boolean hasReceiver =
        owner.isVisibleFrom(from) || (!needsCast && !isStatic && holder.isVisibleFrom(from));
    if (route instanceof ByMethods) {
      return hasReceiver;
    }
    return route instanceof ByName
        && hasReceiver
        && visibility.reaches(owner.packageName(), from)
        && type.isVisibleFrom(from)
        && boundType.isVisibleFrom(from);
  }
}
