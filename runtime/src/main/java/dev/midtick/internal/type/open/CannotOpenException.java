package dev.midtick.internal.type.open;

/** Says why the fields of a class cannot be reached, and the fix, in whole sentences. */
public final class CannotOpenException extends Exception {
  private static final long serialVersionUID = 1;

  /** Takes the cause and the fix. */
  public CannotOpenException(String advice) {
    super(advice);
  }

  /** It is caught at once, so a stack trace would only cost time. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
