package dev.midtick.processor.scan;

import dev.midtick.processor.model.Creation;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.TypeRef;
import dev.midtick.processor.model.Visibility;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Chooses the constructors that copies and save files use. */
final class Constructors {
  private static final Pattern COMPONENT = Pattern.compile("#(\\w+)");

  private Constructors() {}

  /** Returns what a built-in rule gives in place of a constructor, or null. */
  static @Nullable Creation byRule(TypeElement type, Registry registry) {
    String expression = registry.creationOf(type);
    return expression.isEmpty()
        ? null
        : new Creation(
            Creation.Style.EXPRESSION,
            Visibility.PUBLIC,
            List.of(),
            COMPONENT.matcher(expression).results().map(match -> match.group(1)).toList(),
            COMPONENT.matcher(expression).replaceAll("#"),
            null);
  }

  /** Returns the way to the only object of a class. */
  static Creation ofConstant(Member field) {
    return new Creation(
        Creation.Style.CONSTANT, field.visibility(), List.of(), List.of(), "", field);
  }

  /** Returns the constructor for a concrete class, or null if none will do. */
  static @Nullable Creation choose(TypeElement type, List<Slot> slots, Registry registry) {
    Optional<Creation> plain = Optional.ofNullable(forLoading(type));
    if (Mirrors.isRecord(type)) {
      return plain.orElse(null);
    }
    List<ExecutableElement> constructors = ElementFilter.constructorsIn(type.getEnclosedElements());
    Optional<Creation> copying =
        constructors.stream()
            .filter(candidate -> isCopyConstructor(candidate, type, slots))
            .findFirst()
            .map(found -> creation(Creation.Style.COPY, found, List.of()));
    // Only a copy constructor can set a final number or string to the source's.
    boolean needsSource =
        slots.stream()
            .anyMatch(slot -> slot.member().isFinal() && isFixedByConstructor(slot, registry));
    return (needsSource ? copying.or(() -> plain) : plain.or(() -> copying)).orElse(null);
  }

  /** Returns a record's canonical constructor, or another class's no-arg one, or null. */
  static @Nullable Creation forLoading(TypeElement type) {
    List<ExecutableElement> constructors = ElementFilter.constructorsIn(type.getEnclosedElements());
    if (Mirrors.isRecord(type)) {
      return canonical(type, constructors);
    }
    return constructors.stream()
        .filter(candidate -> candidate.getParameters().isEmpty())
        .findFirst()
        .map(found -> creation(Creation.Style.NO_ARGUMENTS, found, List.of()))
        .orElse(null);
  }

  /**
   * Returns the constructor of a class that is a record in all but name: its fields are final, and
   * the parameters are those fields in their order. Else returns null.
   */
  static @Nullable Creation ofAllFields(TypeElement type, List<Slot> slots, SourceNotes notes) {
    List<VariableElement> fields =
        Mirrors.fields(type).stream().filter(field -> !Mirrors.is(field, Modifier.STATIC)).toList();
    if (!Mirrors.isConcrete(type)
        || fields.size() != slots.size()
        || !slots.stream()
            .allMatch(slot -> slot.member().isFinal() && fields.contains(slot.site()))) {
      return null;
    }
    List<String> names = fields.stream().map(field -> field.getSimpleName().toString()).toList();
    List<TypeRef> types = fields.stream().map(field -> Mirrors.ref(field.asType())).toList();
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .filter(candidate -> candidate.getThrownTypes().isEmpty())
        .filter(
            candidate -> parameters(candidate).equals(types) && isNamed(candidate, names, notes))
        .findFirst()
        .map(found -> creation(Creation.Style.CANONICAL, found, names))
        .orElse(null);
  }

  /**
   * Returns a constructor, visible from {@code home}, for a vector whose numbers are about to be
   * overwritten: one that takes nothing, or else as many numbers as the vector has. Or null.
   */
  static @Nullable Creation forStandIn(TypeElement vector, List<Slot> slots, String home) {
    if (!Mirrors.isConcrete(vector)
        || (vector.getNestingKind().isNested() && !Mirrors.is(vector, Modifier.STATIC))) {
      return null;
    }
    List<VariableElement> fields =
        Mirrors.fields(vector).stream()
            .filter(field -> slots.stream().anyMatch(slot -> slot.site().equals(field)))
            .toList();
    List<String> names = fields.stream().map(field -> field.getSimpleName().toString()).toList();
    List<TypeRef> types = fields.stream().map(field -> Mirrors.ref(field.asType())).toList();
    return ElementFilter.constructorsIn(vector.getEnclosedElements()).stream()
        .filter(candidate -> candidate.getThrownTypes().isEmpty())
        .filter(
            candidate ->
                candidate.getParameters().isEmpty()
                    || (parameters(candidate).equals(types)
                        && types.stream().allMatch(TypeRef::isPrimitive)))
        .map(
            found ->
                found.getParameters().isEmpty()
                    ? creation(Creation.Style.NO_ARGUMENTS, found, List.of())
                    : creation(Creation.Style.CANONICAL, found, names))
        .filter(creation -> creation.isDirectFrom(home, Mirrors.ref(vector)))
        .min(Comparator.comparing(creation -> creation.parameters().size()))
        .orElse(null);
  }

  /** A library's class file may have lost the names, and then the order alone decides. */
  private static boolean isNamed(
      ExecutableElement constructor, List<String> names, SourceNotes notes) {
    List<String> noted = notes.on(constructor);
    List<String> actual =
        !noted.isEmpty()
            ? noted
            : constructor.getParameters().stream()
                .map(each -> each.getSimpleName().toString())
                .toList();
    return actual.equals(names) || actual.stream().allMatch(name -> name.matches("arg\\d+"));
  }

  private static boolean isFixedByConstructor(Slot slot, Registry registry) {
    TypeElement type = Mirrors.classOf(slot.type());
    return slot.type().getKind().isPrimitive()
        || Annotations.has(slot.site(), Annotations.SHARED)
        || (type != null
            && (Mirrors.isRecord(type)
                || type.getKind() == ElementKind.ENUM
                || registry.isValue(type)))
        || slot.type().getKind() == TypeKind.ARRAY;
  }

  /**
   * {@code Node(Node parent)} looks like a copy constructor, but may change its argument. Where the
   * parameter is named after a field, it is taken for that.
   */
  private static boolean isCopyConstructor(
      ExecutableElement candidate, TypeElement type, List<Slot> slots) {
    if (candidate.getParameters().size() != 1) {
      return false;
    }
    VariableElement parameter = candidate.getParameters().get(0);
    return type.equals(Mirrors.classOf(parameter.asType()))
        && slots.stream()
            .noneMatch(
                slot ->
                    type.equals(Mirrors.classOf(slot.type()))
                        && parameter.getSimpleName().contentEquals(slot.member().name()));
  }

  private static Creation canonical(TypeElement record, List<ExecutableElement> constructors) {
    List<TypeRef> types =
        record.getRecordComponents().stream()
            .map(component -> Mirrors.ref(component.asType()))
            .toList();
    List<String> names =
        record.getRecordComponents().stream()
            .map(component -> component.getSimpleName().toString())
            .toList();
    Visibility visibility =
        constructors.stream()
            .filter(candidate -> parameters(candidate).equals(types))
            .findFirst()
            .map(Mirrors::visibility)
            .orElse(Mirrors.visibility(record));
    return new Creation(Creation.Style.CANONICAL, visibility, types, names);
  }

  private static Creation creation(
      Creation.Style style, ExecutableElement constructor, List<String> components) {
    return new Creation(
        style, Mirrors.visibility(constructor), parameters(constructor), components);
  }

  private static List<TypeRef> parameters(ExecutableElement constructor) {
    return constructor.getParameters().stream()
        .map(parameter -> Mirrors.ref(parameter.asType()))
        .toList();
  }
}
