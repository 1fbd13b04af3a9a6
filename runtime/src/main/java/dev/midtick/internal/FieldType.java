package dev.midtick.internal;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.platform.BinaryNames;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The declared type of a field, which a save file must respect.
 *
 * @param arguments the type arguments, or the elements' type of an array; empty if they say nothing
 * @param variable which type parameter of the field's holder this stands for, or -1
 */
public record FieldType(Class<?> erasure, List<FieldType> arguments, int variable) {
  /** What takes any object. */
  public static final FieldType OBJECT = of(Object.class);

  /** Returns a type with no arguments. */
  public static FieldType of(Class<?> erasure) {
    return new FieldType(erasure, List.of(), -1);
  }

  /** Returns this type in a holder that is declared with {@code actual} as its type arguments. */
  public FieldType in(List<FieldType> actual) {
    if (variable >= 0) {
      return variable < actual.size() && erasure.isAssignableFrom(actual.get(variable).erasure)
          ? actual.get(variable)
          : of(erasure);
    }
    return arguments.isEmpty()
        ? this
        : new FieldType(
            erasure, arguments.stream().map(each -> each.in(actual)).collect(toList()), -1);
  }

  /** Returns how deeply the arguments nest. */
  public int depth() {
    return 1 + arguments.stream().mapToInt(FieldType::depth).max().orElse(0);
  }

  @Override
  public String toString() {
    if (arguments.isEmpty()) {
      return BinaryNames.ofType(erasure);
    }
    return erasure.isArray()
        ? arguments.get(0) + "[]"
        : arguments.stream()
            .map(FieldType::toString)
            .collect(Collectors.joining(", ", BinaryNames.of(erasure) + "<", ">"));
  }
}
