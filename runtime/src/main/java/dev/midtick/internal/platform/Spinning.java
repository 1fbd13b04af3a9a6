package dev.midtick.internal.platform;

/** Gives the processor the hint of {@code Thread.onSpinWait}, on the platforms that have it. */
public final class Spinning {
  private static boolean isMissing;

  private Spinning() {}

  /** Says that the caller waits in a busy loop. */
  @Unportable("The hint is left out.")
  public static void hint() {
    try {
      if (!isMissing) {
        Thread.onSpinWait();
      }
    } catch (NoSuchMethodError absent) {
      isMissing = true;
    }
  }
}
