package dev.midtick.internal.codec.names;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How to make an object that is as good as a shared one, from parts that a file can hold. */
public interface Recipe {
  /** Returns the parts by name, or null if this object cannot be made again. */
  @Nullable Map<String, @Nullable Object> partsOf(Object object) throws Throwable;

  /** Returns an object for these parts, or throws if they are not what {@link #partsOf} gives. */
  Object make(Map<String, @Nullable Object> parts) throws Throwable;
}
