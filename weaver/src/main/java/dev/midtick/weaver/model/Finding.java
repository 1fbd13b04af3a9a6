package dev.midtick.weaver.model;

import org.jspecify.annotations.Nullable;

/**
 * A warning about an instruction in a class file. Findings sort by their place in the sources.
 *
 * @param tag what the message starts with, and what suppresses it
 * @param field the field concerned, where a suppression counts too
 */
public record Finding(String tag, String message, Site site, @Nullable Member field)
    implements Comparable<Finding> {
  /** The kind of expression that an instruction was compiled from. */
  public enum Form {
    /** An assignment, plain or compound. */
    ASSIGNMENT,
    /** A method call. */
    CALL,
    /** A constructor call. */
    NEW,
    /** A lambda or a method reference. */
    LAMBDA
  }

  /**
   * What a class file tells of where an expression is.
   *
   * @param className the internal name of the class
   * @param line the line in its source file, or 0 if that is unknown
   * @param name the field, method or class that the expression names, or empty if none. For a
   *     lambda it is the number of its parameters.
   */
  public record Site(String className, int line, Form form, String name) {}

  /** A field, by the internal name of its class. */
  public record Member(String className, String name) {}

  /** Returns the warning as a tool without the sources prints it. */
  public String describe() {
    return site.className.replace('/', '.')
        + (site.line > 0 ? ":" + site.line : "")
        + ": warning: "
        + message.replace("\n", "\n  ");
  }

  @Override
  public int compareTo(Finding other) {
    int byFile = outermost().compareTo(other.outermost());
    return byFile != 0 ? byFile : Integer.compare(site.line, other.site.line);
  }

  private String outermost() {
    int end = site.className.indexOf('$');
    return end < 0 ? site.className : site.className.substring(0, end);
  }
}
