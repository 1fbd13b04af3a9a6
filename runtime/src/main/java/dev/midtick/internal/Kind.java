package dev.midtick.internal;

/** How a field is stored in {@link Buffers}. */
public enum Kind {
  /** 0 or 1 in the ints. */
  BOOLEAN,
  /** A {@code char}, in the ints. */
  CHAR,
  /** A {@code byte}, {@code short} or {@code int}, in the ints. */
  INT,
  /** In the longs. */
  LONG,
  /** In the floats. */
  FLOAT,
  /** In the doubles. */
  DOUBLE,
  /** An immutable object, in the refs. */
  VALUE,
  /** An object that is never entered or compared, in the refs. */
  SHARED,
  /** A reference that may lead to more state, in the links. */
  LINK,
  /** A link to a small object of primitives, whose fields are saved in its holder's row. */
  PART;

  /** Returns the kind of the elements of an array of primitives. */
  public static Kind ofElements(Object array) {
    if (array instanceof float[]) {
      return FLOAT;
    } else if (array instanceof double[]) {
      return DOUBLE;
    } else if (array instanceof long[]) {
      return LONG;
    } else if (array instanceof boolean[]) {
      return BOOLEAN;
    }
    return array instanceof char[] ? CHAR : INT;
  }

  /** Returns whether the field holds an object. */
  public boolean isReference() {
    return this == VALUE || this == SHARED || isLink();
  }

  /** Returns whether the field is one of its object's links. */
  public boolean isLink() {
    return this == LINK || this == PART;
  }
}
