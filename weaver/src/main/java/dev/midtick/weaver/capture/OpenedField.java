package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.AnnotationValues;
import java.util.stream.Collectors;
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
    return kind + " " + label + formerNames() + ";";
  }

  /** The processor does not see a local class. A name that no field could have had is left out. */
  private String formerNames() {
    AnnotationValues former =
        AnnotationValues.find(node.invisibleAnnotations, "Ldev/midtick/annotation/Formerly;");
    return former == null
        ? ""
        : former.strings("value").stream()
            .filter(name -> name.matches("\\p{javaJavaIdentifierPart}+"))
            .map(name -> "/" + name)
            .collect(Collectors.joining());
  }
}
