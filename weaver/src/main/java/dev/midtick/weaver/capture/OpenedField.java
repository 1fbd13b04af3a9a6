package dev.midtick.weaver.capture;

import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/**
 * A field that the runtime may read.
 *
 * @param label its name in paths and checksums
 * @param holding how an object in it is handled
 */
record OpenedField(FieldNode node, String label, Holding holding) {
  /** The words for a field of objects in the description that the runtime reads. */
  enum Holding {
    LINK,
    SHARED,
    CAPTURED
  }

  Type type() {
    return Type.getType(node.desc);
  }

  boolean isPrimitive() {
    return type().getSort() < Type.ARRAY;
  }

  /** Returns the field's entry in the description. */
  String entry() {
    String kind =
        switch (type().getSort()) {
          case Type.BOOLEAN -> "BOOLEAN";
          case Type.CHAR -> "CHAR";
          case Type.BYTE -> "BYTE";
          case Type.SHORT -> "SHORT";
          case Type.INT -> "INT";
          case Type.LONG -> "LONG";
          case Type.FLOAT -> "FLOAT";
          case Type.DOUBLE -> "DOUBLE";
          default -> holding.name();
        };
    return kind + " " + label + ";";
  }
}
