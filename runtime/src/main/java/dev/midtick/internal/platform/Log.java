package dev.midtick.internal.platform;

/** Where the runtime reports a failure that no caller is there to catch. */
public final class Log {
  private static final String NAME = "dev.midtick";

  private Log() {}

  /** Gives a warning to {@code System.Logger}, or else to the standard error stream. */
  @Unportable("It falls back on System.err, which Logcat shows.")
  public static void warn(String message) {
    try {
      System.getLogger(NAME).log(System.Logger.Level.WARNING, message);
    } catch (LinkageError noLogger) {
      System.err.println(NAME + ": " + message);
    }
  }
}
