package dev.midtick.processor.scan;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * Finds a native physics world in a field that is not saved, such as a transient or a static one.
 * Ticks step it all the same, and no snapshot could undo that.
 */
final class NativeFields {
  static final String SILENCER = "NativeMemory";

  private final Classifier classifier;
  private final Program program;

  NativeFields(TypeGraph graph) {
    classifier = graph.classifier;
    program = graph.program;
  }

  /** Says why the field or element at {@code path} rules out prediction. */
  static String reason(String path, TypeElement type) {
    return path + " is a " + Mirrors.name(type) + ", whose native memory cannot be saved";
  }

  /** Looks at all fields of a state class that {@code path} leads to, inherited ones too. */
  Optional<String> inState(TypeElement type, Supplier<String> path) {
    return first(
        path,
        Mirrors.lineage(type).stream()
            .filter(step -> step.equals(type) || !classifier.isLeftAlone(step))
            .flatMap(step -> Mirrors.fields(step).stream()));
  }

  /** Looks at the static fields of classes that are not state. */
  Optional<String> inStatics(List<TypeElement> types) {
    return types.stream()
        .flatMap(
            type ->
                first(
                    () -> type.getSimpleName().toString(),
                    Mirrors.fields(type).stream()
                        .filter(field -> Mirrors.is(field, Modifier.STATIC)))
                    .stream())
        .findFirst();
  }

  private Optional<String> first(Supplier<String> path, Stream<VariableElement> fields) {
    return fields.flatMap(field -> Stream.ofNullable(reasonOf(path, field))).findFirst();
  }

  private @Nullable String reasonOf(Supplier<String> holder, VariableElement field) {
    TypeElement type =
        Mirrors.mentions(field.asType())
            .map(Mirrors::classOf)
            .filter(named -> named != null && classifier.isNative(named))
            .findFirst()
            .orElse(null);
    if (type == null || program.suppressions().isOn(field, SILENCER)) {
      return null;
    }
    String reason = reason(holder.get() + "." + field.getSimpleName(), type);
    return Mirrors.is(field, Modifier.STATIC) || Mirrors.is(field, Modifier.TRANSIENT)
        ? reason
            + ". If no tick changes it, add @SuppressWarnings(\""
            + SILENCER
            + "\") to the field"
        : reason;
  }
}
