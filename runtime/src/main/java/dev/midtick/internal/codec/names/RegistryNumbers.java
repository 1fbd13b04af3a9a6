package dev.midtick.internal.codec.names;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the number that a {@link Registry} gave to a value. Nothing says which field has it, so it
 * takes all the whole numbers that never change.
 */
public final class RegistryNumbers {
  private static final int DEEPEST = 3;

  private RegistryNumbers() {}

  /** Returns the value itself if it is a number, and else those in its final fields. */
  public static List<Long> of(Object value, TypeRegistry types) {
    List<Long> numbers = new ArrayList<>();
    add(value, DEEPEST, types, numbers);
    return numbers;
  }

  private static void add(@Nullable Object value, int depth, TypeRegistry types, List<Long> out) {
    if (value instanceof Number number) {
      out.add(number.longValue());
    } else if (value != null && depth > 0 && types.shapeOf(value) instanceof ClassShape shape) {
      Buffers row = shape.valuesOf(value);
      for (Field field : shape.fields()) {
        if (!field.isFinal() || field.isOuter()) {
          continue;
        }
        switch (field.kind()) {
          case CHAR, INT, LONG -> out.add(row.bits(field.kind(), 0, field.column()));
          case VALUE -> add(row.ref(0, field.column()), depth - 1, types, out);
          case LINK -> add(shape.link(value, field.column()), depth - 1, types, out);
          default -> {}
        }
      }
    }
  }
}
