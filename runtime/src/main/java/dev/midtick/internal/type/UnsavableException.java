package dev.midtick.internal.type;

import dev.midtick.adapter.UnsupportedStateException;
import org.jspecify.annotations.Nullable;

/** Thrown by a shape, which knows the cause and the fix. The caller adds the path. */
public final class UnsavableException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  /** Takes the rest of a sentence that starts "Midtick cannot save (path): ". */
  public UnsavableException(String reason) {
    super(reason);
  }

  private UnsavableException(String reason, Exception cause) {
    super(reason, cause);
  }

  /** Explains what a method of an adapter threw. */
  static UnsavableException from(Exception thrown, Object adapter, String method) {
    if (thrown instanceof UnsupportedStateException) {
      return new UnsavableException(String.valueOf(thrown.getMessage()), thrown);
    }
    return new UnsavableException(
        nameOf(adapter, method)
            + " threw "
            + thrown
            + ". Fix the adapter or the code that it calls; the cause has the stack trace.",
        thrown);
  }

  /** Explains what a key or a comparator threw, called by the JDK's container of this name. */
  static UnsavableException fromKeys(Exception thrown, String container) {
    return new UnsavableException(
        "this "
            + container
            + " could not place its keys: hashing or comparing them threw "
            + thrown
            + ". They must be comparable for as long as they are inside, by what is saved.",
        thrown);
  }

  /** Explains that a method of an adapter broke its contract. */
  static UnsavableException misuse(Object adapter, String method, String fault) {
    return new UnsavableException(nameOf(adapter, method) + " " + fault);
  }

  /** Returns what an adapter's {@code create} made, if that can be a copy of {@code source}. */
  @SuppressWarnings("ReferenceEquality") // A copy must be another object.
  static Object requireNew(@Nullable Object made, Object source, Object adapter) {
    if (made == null || made == source || made.getClass() != source.getClass()) {
      String found =
          made == source ? "the source" : made == null ? "null" : "a " + made.getClass().getName();
      throw misuse(
          adapter,
          "create",
          "returned " + found + ". Return a new " + source.getClass().getName() + ".");
    }
    return made;
  }

  private static String nameOf(Object adapter, String method) {
    return "the adapter method " + adapter.getClass().getName() + "." + method;
  }
}
