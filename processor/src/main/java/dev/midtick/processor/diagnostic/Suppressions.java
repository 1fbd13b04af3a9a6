package dev.midtick.processor.diagnostic;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;

/** Reads {@code @SuppressWarnings} and Kotlin's {@code @Suppress}. */
public final class Suppressions {
  private static final List<String> ANNOTATIONS =
      List.of("java.lang.SuppressWarnings", "kotlin.Suppress");

  private final Function<Element, List<String>> remembered;

  /** Takes the tags that the source of an element had, where it now comes from a class file. */
  public Suppressions(Function<Element, List<String>> remembered) {
    this.remembered = remembered;
  }

  /** Returns whether an element, or a declaration around it, suppresses a tag. */
  public boolean cover(Element site, String tag) {
    for (Element element = site; element != null; element = element.getEnclosingElement()) {
      if (isOn(element, tag)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether an element itself suppresses a tag. */
  public boolean isOn(Element element, String tag) {
    return remembered.apply(element).contains(tag)
        || Stream.concat(Stream.of(element), holdersOfPropertyAnnotations(element))
            .flatMap(holder -> holder.getAnnotationMirrors().stream())
            .filter(mirror -> ANNOTATIONS.contains(mirror.getAnnotationType().toString()))
            .flatMap(mirror -> mirror.getElementValues().values().stream())
            .flatMap(Suppressions::elementsOf)
            .anyMatch(tag::equals);
  }

  /** Kotlin puts the annotations of a property on a method such as {@code getKeys$annotations}. */
  private static Stream<? extends Element> holdersOfPropertyAnnotations(Element field) {
    Element owner = field.getKind().isField() ? field.getEnclosingElement() : null;
    String name = field.getSimpleName().toString().replace("$delegate", "") + "$annotations";
    return Stream.ofNullable(owner)
        .flatMap(type -> type.getEnclosedElements().stream())
        .filter(
            method ->
                method.getSimpleName().contentEquals(name)
                    || method.getSimpleName().toString().equalsIgnoreCase("get" + name));
  }

  private static Stream<Object> elementsOf(AnnotationValue value) {
    return value.getValue() instanceof List<?> values
        ? values.stream().map(each -> ((AnnotationValue) each).getValue())
        : Stream.of(value.getValue());
  }
}
