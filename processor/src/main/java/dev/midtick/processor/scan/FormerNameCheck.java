package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Finds each {@code @Formerly} that no save file could make use of. */
final class FormerNameCheck {
  private static final String GIVE_NAME = "Give the name that older save files have, or remove it.";
  private static final String REMOVE = "Remove it.";

  private FormerNameCheck() {}

  /** Checks a class and its fields. */
  static Stream<Problem> of(TypeElement type) {
    return Stream.<Element>concat(Stream.of(type), Mirrors.fields(type).stream())
        .filter(element -> Annotations.has(element, Annotations.FORMERLY))
        .flatMap(element -> Stream.ofNullable(problemOf(element, type)));
  }

  private static @Nullable Problem problemOf(Element site, TypeElement type) {
    List<String> names = FormerNames.of(site);
    if (names.isEmpty() || names.stream().anyMatch(String::isBlank)) {
      return problem(site, names.isEmpty() ? "it gives no name" : "a name is empty", GIVE_NAME);
    }
    for (String name : names) {
      if (!name.equals(name.strip())) {
        return problem(site, "the name \"" + name + "\" has a space at one end", GIVE_NAME);
      } else if (site.getSimpleName().contentEquals(name)
          || (site.equals(type) && Mirrors.name(type).equals(name))) {
        return problem(site, "\"" + name + "\" is its present name", GIVE_NAME);
      }
    }
    if (site.getKind() == ElementKind.ANNOTATION_TYPE) {
      return problem(site, "no save file names an annotation", REMOVE);
    }
    return site.getKind() == ElementKind.FIELD ? ofField((VariableElement) site, type) : null;
  }

  private static @Nullable Problem ofField(VariableElement field, TypeElement owner) {
    if (field.getConstantValue() != null) {
      return problem(field, "a compile-time constant is not saved", REMOVE);
    } else if (Mirrors.is(field, Modifier.STATIC)) {
      return FieldLister.isMarkedAsSaved(field)
          ? null
          : problem(
              field,
              "this static field is not saved",
              "Remove it, or put @GameState on the field.");
    } else if (Mirrors.is(field, Modifier.TRANSIENT)) {
      return problem(field, "a transient field is not saved", "Remove one of the two.");
    }
    return owner.getKind() == ElementKind.ENUM && !Annotations.isStateEnum(owner)
        ? problem(
            field,
            "the fields of this enum are not saved",
            "Remove it, or put @GameState on the enum.")
        : null;
  }

  private static Problem problem(Element site, String cause, String fix) {
    return Problem.at(site, Message.BAD_FORMERLY, site.getSimpleName(), cause, fix);
  }
}
