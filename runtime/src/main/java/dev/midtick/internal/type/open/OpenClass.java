package dev.midtick.internal.type.open;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class that has no generated code.
 *
 * @param name the name for checksums and messages
 * @param isImmutable whether only {@code factory} can set the fields, as in a record
 */
public record OpenClass(
    String name, boolean isImmutable, List<OpenField> fields, Factory factory, Loading loading) {
  /** What the factory does for a save file, which has no source object. */
  public enum Loading {
    /** It makes nothing. */
    NONE,
    /** It runs a constructor that takes nothing, or all the fields of an immutable class. */
    CONSTRUCTOR,
    /** It runs the weaver's blank constructor, if the class has one. */
    BLANK
  }

  /** Creates objects of the class. */
  public interface Factory {
    /**
     * Returns a new object, or null if there is no way to make one. An immutable one gets, by
     * field, the bits or the object.
     *
     * @param source an object of the class, unless the new one is for a save file
     */
    @Nullable Object create(@Nullable Object source, long[] bits, @Nullable Object[] objects)
        throws Throwable;
  }
}
