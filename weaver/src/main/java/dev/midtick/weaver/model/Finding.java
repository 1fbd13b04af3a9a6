package dev.midtick.weaver.model;

/**
 * A warning about a place in a class file.
 *
 * @param className the internal name of the class
 * @param line the line in its source file, or 0 if that is unknown
 */
public record Finding(String className, int line, String message) {
  /** Returns the warning as a tool without the sources prints it. */
  public String describe() {
    return className.replace('/', '.') + (line > 0 ? ":" + line : "") + ": warning: " + message;
  }
}
