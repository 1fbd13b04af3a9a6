package dev.midtick.internal;

/**
 * What generated code calls until the weaver completes it. As the type of a parameter, this class
 * also tells the constructors that the weaver adds from any of the user's.
 */
public final class Weaving {
  private Weaving() {}

  /**
   * Returns the exception that a stub throws. The weaver reads the arguments from the class file,
   * and replaces the stub's body with code that does the job.
   */
  public static IllegalStateException stub(String job, String owner, String detail) {
    return new IllegalStateException(
        "This game was compiled with -Amidtick.weave, but its class files are not woven. With javac,"
            + " rebuild from clean. With another compiler, run midtick-weaver on its output.");
  }
}
