package dev.midtick.internal.type.open;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class that has no generated code.
 *
 * @param name the name for checksums and messages
 * @param isImmutable whether only {@code factory} can set the fields, as in a record
 */
public record OpenClass(String name, boolean isImmutable, List<OpenField> fields, Factory factory) {
  /** Creates objects of the class. */
  public interface Factory {
    /**
     * Returns a new object, or null if there is no way to make one. An immutable one has the
     * primitives of {@code source}, and by field the {@code objects}.
     */
    @Nullable Object create(Object source, @Nullable Object[] objects) throws Throwable;
  }
}
