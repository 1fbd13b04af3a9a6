package dev.midtick.internal.codec.file;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the rows of a {@link StoredTable} are, which decides its name and its columns. */
public enum Form {
  /** Objects of the named class, with a column for each field. */
  FIELDS('f', null),
  /** The saved static fields of the named class, in one row. */
  STATICS('s', null),
  /** Arrays of references, of the named class. */
  ARRAY('a', "[L"),
  /** Containers of the named adapter: their items, then their settings. */
  COLLECTION('c', "[LL"),
  /** The same, where the items are key, value, key, value. */
  MAP('m', "[LL"),
  /** Arrays of primitives. */
  NUMBERS('n', "[?"),
  /** What the named value adapter wrote. */
  ADAPTED('v', "[B"),
  /** Primitives in boxes. */
  BOX('b', "?"),
  /** Strings, or other values of the named class of the JDK, as text. */
  TEXT('t', "[C"),
  /** The names of constants of the named enum. */
  ENUM('e', "[C"),
  /** The names of shared objects. The table has that of their {@code sharedBy} class, if any. */
  SHARED('h', "[C"),
  /** The names of objects that hold no state and that the program has itself. */
  KNOWN('k', "[C"),
  /** Objects that only the constructor of their holder can make. */
  SUPPLIED('u', ""),
  /** Plain {@code Object}s, such as locks. */
  PLAIN('o', ""),
  /** The names of static final fields, with the nodes that they hold. */
  CONSTANTS('x', "[CL");

  final char code;

  /** The columns' types, each after a bracket if it has lists. A question mark is any primitive. */
  private final @Nullable String signature;

  Form(char code, @Nullable String signature) {
    this.code = code;
    this.signature = signature;
  }

  /** Returns whether the columns are fields. */
  public boolean hasFields() {
    return signature == null;
  }

  /** Returns whether the first column holds lists of nodes. */
  public boolean hasItems() {
    return this == ARRAY || this == COLLECTION || this == MAP;
  }

  /** Returns whether a name or a value alone gives the objects, so that equal ones are one node. */
  public boolean isLeaf() {
    return this == BOX || this == TEXT || this == ENUM || this == SHARED || this == KNOWN;
  }

  boolean allows(List<Column> columns) {
    if (signature == null) {
      return columns.stream().noneMatch(Column::isList);
    }
    StringBuilder actual = new StringBuilder();
    for (Column column : columns) {
      boolean isAny = signature.endsWith("?") && !column.holdsNodes();
      actual.append(column.isList() ? "[" : "").append(isAny ? '?' : column.type().code);
    }
    return signature.contentEquals(actual);
  }
}
