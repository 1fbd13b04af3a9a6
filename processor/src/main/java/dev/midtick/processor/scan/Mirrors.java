package dev.midtick.processor.scan;

import dev.midtick.processor.model.TypeRef;
import dev.midtick.processor.model.Visibility;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Small questions about elements and types. */
final class Mirrors {
  private static final String WAS_FINAL = "dev.midtick.internal.WasFinal";

  private Mirrors() {}

  static String name(TypeElement type) {
    return type.getQualifiedName().toString();
  }

  /** Returns the class of a declared type, else null. */
  static @Nullable TypeElement classOf(@Nullable Object type) {
    return type instanceof DeclaredType declared && declared.getKind() == TypeKind.DECLARED
        ? (TypeElement) declared.asElement()
        : null;
  }

  /**
   * Returns a class and its superclasses, nearest first, without {@code Object} and {@code Record}.
   */
  static List<TypeElement> lineage(TypeElement type) {
    List<TypeElement> lineage = new ArrayList<>();
    for (TypeElement step = type;
        step != null && !lineage.contains(step);
        step = classOf(step.getSuperclass())) {
      if (!name(step).equals("java.lang.Object") && !name(step).equals("java.lang.Record")) {
        lineage.add(step);
      }
    }
    return lineage;
  }

  /** Returns a type and all that it extends or implements, nearest first. */
  static Set<TypeElement> ancestry(TypeElement type) {
    Set<TypeElement> found = new LinkedHashSet<>();
    Deque<TypeElement> pending = new ArrayDeque<>(List.of(type));
    while (!pending.isEmpty()) {
      TypeElement step = pending.remove();
      if (found.add(step)) {
        Stream.concat(Stream.of(step.getSuperclass()), step.getInterfaces().stream())
            .map(Mirrors::classOf)
            .filter(Objects::nonNull)
            .forEach(pending::add);
      }
    }
    return found;
  }

  static List<VariableElement> fields(TypeElement type) {
    return ElementFilter.fieldsIn(type.getEnclosedElements());
  }

  /** Answers as the source would, so a field that weaving took {@code final} from still has it. */
  static boolean is(Element element, Modifier modifier) {
    return element.getModifiers().contains(modifier)
        || (modifier == Modifier.FINAL && !Annotations.all(element, WAS_FINAL).isEmpty());
  }

  static boolean declaresMethod(TypeElement type, String name, int parameters) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .anyMatch(
            method ->
                method.getSimpleName().contentEquals(name)
                    && method.getParameters().size() == parameters);
  }

  static boolean isRecord(TypeElement type) {
    return type.getKind() == ElementKind.RECORD;
  }

  static boolean isConcrete(TypeElement type) {
    return (type.getKind() == ElementKind.CLASS || isRecord(type))
        && !is(type, Modifier.ABSTRACT)
        && !KotlinTypes.isFile(type);
  }

  /** Returns the class of an inner class's enclosing instance, else null. */
  static @Nullable TypeElement outerOf(TypeElement type) {
    return type.getKind() == ElementKind.CLASS
            && !is(type, Modifier.STATIC)
            && type.getEnclosingElement() instanceof TypeElement outer
            && !outer.getKind().isInterface()
        ? outer
        : null;
  }

  static String packageOf(Element element) {
    Element step = element;
    while (!(step instanceof PackageElement)) {
      step = Objects.requireNonNull(step.getEnclosingElement());
    }
    return ((PackageElement) step).getQualifiedName().toString();
  }

  static Visibility visibility(Element element) {
    return is(element, Modifier.PUBLIC)
        ? Visibility.PUBLIC
        : is(element, Modifier.PRIVATE) ? Visibility.PRIVATE : Visibility.PACKAGE;
  }

  /** Returns the erasure of a type. */
  static TypeRef ref(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> {
        TypeRef element = ref(((ArrayType) type).getComponentType());
        yield new TypeRef(
            element.element(),
            element.packageName(),
            element.names(),
            element.dimensions() + 1,
            element.visibility(),
            element.typeParameters());
      }
      case TYPEVAR -> ref(((TypeVariable) type).getUpperBound());
      case INTERSECTION -> ref(((IntersectionType) type).getBounds().get(0));
      case DECLARED -> ref((TypeElement) ((DeclaredType) type).asElement());
      default ->
          type.getKind().isPrimitive()
              ? new TypeRef(type.getKind(), "", List.of(), 0, Visibility.PUBLIC, 0)
              : new TypeRef(
                  TypeKind.DECLARED, "java.lang", List.of("Object"), 0, Visibility.PUBLIC, 0);
    };
  }

  static TypeRef ref(TypeElement type) {
    Deque<String> names = new ArrayDeque<>();
    String packageName = packageOf(type);
    // Nothing in the unnamed package can be imported, and javac warns of each mention of sun.misc.
    boolean isHidden = packageName.isEmpty() || packageName.startsWith("sun.");
    Visibility visibility = isHidden ? Visibility.PACKAGE : Visibility.PUBLIC;
    for (Element step = type; step instanceof TypeElement; step = step.getEnclosingElement()) {
      names.push(step.getSimpleName().toString());
      visibility = Collections.max(List.of(visibility, visibility(step)));
    }
    int parameters = type.getTypeParameters().size();
    for (TypeElement outer = outerOf(type); outer != null; outer = outerOf(outer)) {
      parameters = outer.getTypeParameters().isEmpty() ? parameters : -1;
    }
    return new TypeRef(
        TypeKind.DECLARED, packageName, List.copyOf(names), 0, visibility, parameters);
  }

  /** Returns a type and all the types that are written inside it. */
  static Stream<TypeMirror> mentions(@Nullable TypeMirror type) {
    if (type == null) {
      return Stream.empty();
    }
    Stream<? extends TypeMirror> inside =
        switch (type.getKind()) {
          case ARRAY -> Stream.of(((ArrayType) type).getComponentType());
          case DECLARED -> ((DeclaredType) type).getTypeArguments().stream();
          case WILDCARD ->
              Stream.of(
                  ((WildcardType) type).getExtendsBound(), ((WildcardType) type).getSuperBound());
          default -> Stream.empty();
        };
    return Stream.concat(Stream.of(type), inside.flatMap(Mirrors::mentions));
  }
}
