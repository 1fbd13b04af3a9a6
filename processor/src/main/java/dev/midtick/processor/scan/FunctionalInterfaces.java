package dev.midtick.processor.scan;

import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Tells which types a lambda can have. ecj's own answer is no for all that it has no source of. */
final class FunctionalInterfaces {
  private static final Set<String> OF_OBJECT = Set.of("equals/1", "hashCode/0", "toString/0");

  private FunctionalInterfaces() {}

  static boolean include(TypeElement type, Program program) {
    if (type.getKind() != ElementKind.INTERFACE || Mirrors.is(type, Modifier.SEALED)) {
      return false;
    }
    return program.elements.isFunctionalInterface(type) || abstractMethods(type, program) == 1;
  }

  private static long abstractMethods(TypeElement type, Program program) {
    Set<ExecutableElement> methods =
        program.ancestry(type).stream()
            .filter(ancestor -> ancestor.getKind().isInterface())
            .flatMap(ancestor -> ElementFilter.methodsIn(ancestor.getEnclosedElements()).stream())
            .collect(Collectors.toSet());
    return methods.stream()
        .filter(method -> Mirrors.is(method, Modifier.ABSTRACT))
        .filter(
            method ->
                !OF_OBJECT.contains(method.getSimpleName() + "/" + method.getParameters().size()))
        .filter(
            method ->
                methods.stream()
                    .noneMatch(other -> program.elements.overrides(other, method, type)))
        .count();
  }
}
