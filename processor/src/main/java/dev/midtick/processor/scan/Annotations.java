package dev.midtick.processor.scan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Reads Midtick's annotations by name, so that the processor needs no jar but its own. */
final class Annotations {
  static final String GAME_STATE = "GameState";
  static final String INTERPOLATE = "Interpolate";
  static final String GENERATION = "Generation";
  static final String FORMERLY = "Formerly";
  static final String SHARED = "Shared";

  private static final String PACKAGE = "dev.midtick.annotation.";

  private Annotations() {}

  /** The values written in one annotation. */
  record Values(Map<String, Object> written) {
    boolean flag(String name) {
      return Boolean.TRUE.equals(written.get(name));
    }

    double number(String name, double otherwise) {
      return written.get(name) instanceof Number number ? number.doubleValue() : otherwise;
    }

    String constant(String name, String otherwise) {
      return written.get(name) instanceof VariableElement constant
          ? constant.getSimpleName().toString()
          : otherwise;
    }

    String text(String name) {
      return written.get(name) instanceof String text ? text : "";
    }

    List<String> texts(String name) {
      return list(name).stream().map(String::valueOf).toList();
    }

    @Nullable Values nested(String name) {
      return written.get(name) instanceof AnnotationMirror mirror ? valuesOf(mirror) : null;
    }

    /** Returns the elements of an array. A compiler gives a class it cannot find as a string. */
    List<Object> list(String name) {
      return written.get(name) instanceof List<?> values
          ? values.stream().map(value -> ((AnnotationValue) value).getValue()).toList()
          : Stream.ofNullable(written.get(name)).toList();
    }
  }

  /** Returns whether a type is an enum whose constants' fields are saved. */
  static boolean isStateEnum(TypeElement type) {
    return type.getKind() == ElementKind.ENUM && has(type, GAME_STATE);
  }

  static boolean has(Element element, String simpleName) {
    return mirror(element, simpleName) != null;
  }

  static @Nullable Values find(Element element, String simpleName) {
    AnnotationMirror mirror = mirror(element, simpleName);
    return mirror == null ? null : valuesOf(mirror);
  }

  private static Values valuesOf(AnnotationMirror mirror) {
    Map<String, Object> written = new HashMap<>();
    mirror
        .getElementValues()
        .forEach(
            (method, value) -> written.put(method.getSimpleName().toString(), value.getValue()));
    return new Values(written);
  }

  /** Returns the names that generated code lists in {@code @Covers}; none for any other class. */
  static List<String> covered(TypeElement type) {
    return all(type, "dev.midtick.internal.Covers").stream()
        .flatMap(values -> values.texts("value").stream())
        .toList();
  }

  /** Returns each use of an annotation. If it is repeatable, its container is its nested All. */
  static List<Values> all(Element element, String qualifiedName) {
    List<Values> found = new ArrayList<>();
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      String name = nameOf(mirror);
      if (name.equals(qualifiedName)) {
        found.add(valuesOf(mirror));
      } else if (name.equals(qualifiedName + ".All")) {
        valuesOf(mirror)
            .list("value")
            .forEach(each -> found.add(valuesOf((AnnotationMirror) each)));
      }
    }
    return found;
  }

  private static @Nullable AnnotationMirror mirror(Element element, String simpleName) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (nameOf(mirror).equals(PACKAGE + simpleName)) {
        return mirror;
      }
    }
    return null;
  }

  private static String nameOf(AnnotationMirror mirror) {
    return Mirrors.name((TypeElement) mirror.getAnnotationType().asElement());
  }
}
