package dev.midtick.internal.codec.names;

import dev.midtick.internal.type.open.CannotOpenException;
import dev.midtick.internal.type.open.PlainFields;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes an object of a library's small class again from all its fields. */
record FieldsRecipe(PlainFields fields) implements Recipe {
  /** Returns null if the fields cannot be reached. */
  static @Nullable FieldsRecipe of(Class<?> type) {
    try {
      return new FieldsRecipe(new PlainFields(type));
    } catch (CannotOpenException closed) {
      return null;
    }
  }

  @Override
  public Map<String, @Nullable Object> partsOf(Object object) {
    return fields.read(object);
  }

  @Override
  public Object make(Map<String, @Nullable Object> parts) throws Throwable {
    return fields.create(parts);
  }
}
