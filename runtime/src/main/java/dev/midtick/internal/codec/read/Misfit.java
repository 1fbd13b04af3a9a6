package dev.midtick.internal.codec.read;

import org.jspecify.annotations.Nullable;

/** Says why a value of a file cannot go where it is wanted. The catcher adds the path. */
final class Misfit extends Exception {
  private static final long serialVersionUID = 1;

  /** The fix where the type of a field has changed. */
  static final String MIGRATE =
      " Change the type back, or raise the format's version and read the old value in migrate(...).";

  /** The reason where a field has begun or ceased to hide another. */
  static final String HIDDEN =
      "a field of this name was added to or removed from a class above or below, and the file does"
          + " not say whose value it has. Give a new field another name, or put a removed one back."
          + " Or raise the format's version and read each field of this name in migrate(...).";

  Misfit(String reason) {
    this(reason, null);
  }

  Misfit(String reason, @Nullable Throwable cause) {
    super(reason, cause);
  }

  /** It is caught at once, so a stack trace would only cost time. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }

  String reason() {
    return String.valueOf(getMessage());
  }
}
