package dev.midtick.processor.scan;

import dev.midtick.processor.library.LibraryType;
import dev.midtick.processor.library.LibraryType.Use;
import dev.midtick.processor.model.Storage;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the static fields of an included class that are saved, and the fields of an included
 * enum's constants. Libraries keep id counters, seeds, clocks and pools in them, so all that can
 * change are, except in a registry of types or names. Games keep what a registry hands out in
 * constants, which no undo can take back: rolling it back would give one number to two types.
 */
final class LibraryStatics {
  private final Program program;
  private final Classifier classifier;

  LibraryStatics(Program program, Classifier classifier) {
    this.program = program;
    this.classifier = classifier;
  }

  /** Returns the fields to save, less those that the user's rule ignores or saves already. */
  List<VariableElement> savedIn(TypeElement type, @Nullable LibraryType written) {
    return isRegistry(type) ? List.of() : changingIn(type, written);
  }

  /** Returns the static fields that {@link #savedIn} leaves out because the class is a registry. */
  List<VariableElement> leftAloneIn(TypeElement type, @Nullable LibraryType written) {
    return isRegistry(type)
        ? Mirrors.fields(type).stream()
            .filter(field -> Mirrors.is(field, Modifier.STATIC))
            .filter(field -> (isRegistry(field) || canChange(field)) && !isNamedIn(written, field))
            .toList()
        : List.of();
  }

  private List<VariableElement> changingIn(TypeElement type, @Nullable LibraryType written) {
    return staticsOf(type).stream()
        .filter(field -> canChange(field) && !isNamedIn(written, field))
        .toList();
  }

  private List<VariableElement> staticsOf(TypeElement type) {
    List<VariableElement> statics =
        Mirrors.fields(type).stream()
            .filter(
                field -> Mirrors.is(field, Modifier.STATIC) || type.getKind() == ElementKind.ENUM)
            .toList();
    return statics.isEmpty()
            || classifier.isShared(type)
            || !classifier.packages.isResolved(type.asType())
        ? List.of()
        : statics;
  }

  private static boolean isNamedIn(@Nullable LibraryType rule, VariableElement field) {
    String name = field.getSimpleName().toString();
    return rule != null && (rule.has(Use.IGNORED, name) || rule.has(Use.STATIC, name));
  }

  private boolean canChange(VariableElement field) {
    // A name with a dollar sign is a compiler's or a tool's.
    return !field.getSimpleName().toString().contains("$")
        && classifier.packages.isResolved(field.asType())
        && (!Mirrors.is(field, Modifier.FINAL)
            || classifier.storageOf(field.asType(), field) == Storage.LINK);
  }

  private boolean isRegistry(TypeElement type) {
    return staticsOf(type).stream().anyMatch(this::isRegistry);
  }

  /**
   * A registry is a map from classes to numbers or to objects that are never changed, or from names
   * to such objects of the library.
   */
  boolean isRegistry(VariableElement field) {
    List<? extends TypeMirror> arguments =
        field.asType() instanceof DeclaredType map ? map.getTypeArguments() : List.of();
    TypeElement key = arguments.isEmpty() ? null : Mirrors.classOf(arguments.get(0));
    if (key == null || !isMap(field)) {
      return false;
    }
    TypeElement value = arguments.size() < 2 ? null : Mirrors.classOf(arguments.get(1));
    boolean interns = value != null && classifier.packages.contains(value) && isFixed(value);
    return switch (Mirrors.name(key)) {
      case "java.lang.Class" ->
          arguments.size() == 1 || interns || (value != null && program.registry().isValue(value));
      case "java.lang.String" -> interns;
      default -> false;
    };
  }

  /** Libraries have maps of their own, which only their names show. */
  private boolean isMap(VariableElement field) {
    TypeElement type = Mirrors.classOf(field.asType());
    return type != null
        && program.ancestry(type).stream().anyMatch(above -> Mirrors.name(above).endsWith("Map"));
  }

  private static boolean isFixed(TypeElement type) {
    return type.getKind() != ElementKind.INTERFACE
        && Mirrors.lineage(type).stream()
            .flatMap(step -> Mirrors.fields(step).stream())
            .allMatch(
                field -> Mirrors.is(field, Modifier.STATIC) || Mirrors.is(field, Modifier.FINAL));
  }
}
