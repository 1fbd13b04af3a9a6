package dev.midtick.processor.scan;

import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Recognizes Kotlin's constructs in the Java stubs that kapt makes, and in class files. */
final class KotlinTypes {
  /** How the names in the standard library start. */
  static final String LIBRARY = "kotlin.";

  /** The class that kapt makes up for types that do not exist yet. */
  static final String UNRESOLVED = "error.NonExistentClass";

  private static final String DELEGATE = "$delegate";

  private KotlinTypes() {}

  static boolean isKotlin(TypeElement type) {
    return !Annotations.all(type, "kotlin.Metadata").isEmpty();
  }

  /** Returns whether a class holds only the top-level functions and properties of a file. */
  static boolean isFile(TypeElement type) {
    return Annotations.all(type, "kotlin.Metadata").stream()
        .anyMatch(metadata -> metadata.number("k", 1) != 1);
  }

  /** Returns whether javac made up a constructor for a stub with none, as of a value class. */
  static boolean hasMadeUpConstructor(TypeElement type, Elements elements) {
    return isKotlin(type)
        && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
            .anyMatch(constructor -> elements.getOrigin(constructor) == Elements.Origin.MANDATED);
  }

  /** Returns the field that holds an {@code object} or a companion; for any other class, null. */
  static @Nullable VariableElement instanceOf(TypeElement type) {
    if (type.getKind() != ElementKind.CLASS
        || !Mirrors.is(type, Modifier.FINAL)
        || !isKotlin(type)) {
      return null;
    }
    // An object's own properties are static fields, and nothing else may call its constructor.
    boolean isSingleton =
        Mirrors.fields(type).stream().allMatch(field -> Mirrors.is(field, Modifier.STATIC))
            && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .allMatch(constructor -> Mirrors.is(constructor, Modifier.PRIVATE));
    VariableElement own = isSingleton ? constant(type, "INSTANCE", type) : null;
    return own == null && isSingleton && type.getEnclosingElement() instanceof TypeElement outer
        ? constant(outer, type.getSimpleName(), type)
        : own;
  }

  private static @Nullable VariableElement constant(
      TypeElement owner, CharSequence name, TypeElement type) {
    return Mirrors.fields(owner).stream()
        .filter(field -> field.getSimpleName().contentEquals(name))
        .filter(field -> Mirrors.is(field, Modifier.STATIC) && Mirrors.is(field, Modifier.FINAL))
        .filter(field -> type.equals(Mirrors.classOf(field.asType())))
        .findFirst()
        .orElse(null);
  }

  /** Returns whether a class is an object or a companion whose properties are saved. */
  static boolean isStateObject(TypeElement type) {
    return Annotations.has(type, Annotations.GAME_STATE) && instanceOf(type) != null;
  }

  /** Returns whether the static fields of a class are the properties of such an object. */
  static boolean hasStateObjectsFields(TypeElement type) {
    return isKotlin(type)
        && (isStateObject(type)
            || ElementFilter.typesIn(type.getEnclosedElements()).stream()
                .filter(KotlinTypes::isStateObject)
                .map(KotlinTypes::instanceOf)
                .anyMatch(field -> field != null && type.equals(field.getEnclosingElement())));
  }

  /**
   * Returns the type of the property that a field of one of the library's delegates is for, else
   * null. The field's own type is raw.
   */
  static @Nullable TypeMirror delegatedType(Element field) {
    String name = field.getSimpleName().toString();
    TypeElement delegate = name.endsWith(DELEGATE) ? Mirrors.classOf(field.asType()) : null;
    ExecutableElement getter =
        delegate != null && Mirrors.name(delegate).startsWith(LIBRARY)
            ? getterOf(field, name.substring(0, name.length() - DELEGATE.length()))
            : null;
    return getter == null ? null : getter.getReturnType();
  }

  /** Returns the getter of a property of the class that declares {@code field}, or null. */
  static @Nullable ExecutableElement getterOf(Element field, String property) {
    String getter =
        "get" + property.substring(0, 1).toUpperCase(Locale.ROOT) + property.substring(1);
    return Stream.ofNullable(field.getEnclosingElement())
        .flatMap(owner -> ElementFilter.methodsIn(owner.getEnclosedElements()).stream())
        .filter(method -> method.getParameters().isEmpty())
        .filter(
            method -> {
              // An internal property's getter ends in the name of its module.
              String name =
                  method.getSimpleName().toString().replaceFirst("\\$(?!annotations).*", "");
              return name.equals(getter) || name.equals(property);
            })
        .findFirst()
        .orElse(null);
  }
}
