package dev.midtick.weaver.model;

/** Says in one line why a build cannot be read or woven. No file has been changed. */
public final class WeaveException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes a message that names the cause and the fix. */
  public WeaveException(String message) {
    super(message);
  }

  /** Takes a message that names the cause and the fix. */
  public WeaveException(String message, Throwable cause) {
    super(message, cause);
  }
}
