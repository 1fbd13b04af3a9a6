package dev.midtick.processor.model;

import javax.lang.model.type.TypeKind;

/** How a field is saved. The names are those of the runtime's {@code Kind}. */
public enum Storage {
  /** A boolean. */
  BOOLEAN("ints"),
  /** A char. */
  CHAR("ints"),
  /** A byte, short or int. */
  INT("ints"),
  /** A long. */
  LONG("longs"),
  /** A float. */
  FLOAT("floats"),
  /** A double. */
  DOUBLE("doubles"),
  /** An immutable object. */
  VALUE("refs"),
  /** An object that is never entered. */
  SHARED("refs"),
  /** A reference that may lead to more state. */
  LINK("links"),
  /** A link to a small object of primitives, which are saved in the holder's row. */
  PART("links");

  private final String buffer;

  Storage(String buffer) {
    this.buffer = buffer;
  }

  /** Returns the storage of a primitive. */
  public static Storage of(TypeKind primitive) {
    return switch (primitive) {
      case BOOLEAN -> BOOLEAN;
      case CHAR -> CHAR;
      case LONG -> LONG;
      case FLOAT -> FLOAT;
      case DOUBLE -> DOUBLE;
      default -> INT;
    };
  }

  /** Returns the name of the array that holds it. */
  public String buffer() {
    return buffer;
  }

  /** Returns whether it is one of its object's links. */
  public boolean isLink() {
    return this == LINK || this == PART;
  }

  /** Returns whether it is a primitive. */
  public boolean isPrimitive() {
    return !isLink() && this != VALUE && this != SHARED;
  }
}
