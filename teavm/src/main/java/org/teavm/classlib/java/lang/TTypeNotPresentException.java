package org.teavm.classlib.java.lang;

/** {@link TypeNotPresentException}, which TeaVM lacks, under the name by which it looks for one. */
public class TTypeNotPresentException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Says that the class with this name is missing. */
  public TTypeNotPresentException(String typeName, Throwable cause) {
    super("Type " + typeName + " not present", cause);
  }
}
