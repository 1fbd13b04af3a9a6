package dev.midtick.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.midtick.processor.model.TypeRef;
import java.lang.invoke.MethodHandles;
import java.util.List;
import javax.lang.model.type.TypeKind;

/** The runtime's classes, and the JavaPoet names of the model's types. */
final class Names {
  static final String INTERNAL = "dev.midtick.internal";

  /** Covers what users' own classes can make a compiler say about code that merely names them. */
  static final String SUPPRESSED =
      "{\"all\", \"auxiliaryclass\", \"cast\", \"deprecation\", \"exports\", \"preview\","
          + " \"rawtypes\", \"removal\", \"unchecked\"}";

  static final ClassName OBJECT = ClassName.get(Object.class);

  static final ClassName CATALOG = internal("Catalog");
  static final ClassName HANDLES = internal("Handles");
  static final ClassName SCHEMA = internal("Schema");

  private Names() {}

  static ClassName internal(String name) {
    return ClassName.get(INTERNAL, name);
  }

  static ClassName className(TypeRef type) {
    List<String> names = type.names();
    return ClassName.get(
        type.packageName(), names.get(0), names.subList(1, names.size()).toArray(String[]::new));
  }

  /** Returns the erased type, as a class literal or a constructor needs it. */
  static TypeName erased(TypeRef type) {
    return withDimensions(
        type.element().isPrimitive() ? primitive(type.element()) : className(type), type);
  }

  private static TypeName withDimensions(TypeName element, TypeRef type) {
    TypeName name = element;
    for (int i = 0; i < type.dimensions(); i++) {
      name = ArrayTypeName.of(name);
    }
    return name;
  }

  static TypeName primitive(TypeKind kind) {
    return switch (kind) {
      case BOOLEAN -> TypeName.BOOLEAN;
      case BYTE -> TypeName.BYTE;
      case SHORT -> TypeName.SHORT;
      case CHAR -> TypeName.CHAR;
      case INT -> TypeName.INT;
      case LONG -> TypeName.LONG;
      case FLOAT -> TypeName.FLOAT;
      case DOUBLE -> TypeName.DOUBLE;
      default -> throw new IllegalArgumentException(kind + " is not primitive");
    };
  }

  /** Returns an expression for the class, whether or not code in a package can name it. */
  static CodeBlock classLiteral(TypeRef type, String from) {
    return Imports.canName(type, from)
        ? CodeBlock.of("$T.class", erased(type))
        : CodeBlock.of("$T.type($T.lookup(), $S)", HANDLES, MethodHandles.class, type.descriptor());
  }

  static AnnotationSpec suppressWarnings() {
    return AnnotationSpec.builder(SuppressWarnings.class).addMember("value", SUPPRESSED).build();
  }

  /** Marks a class as generated, and points the processor of a later module at {@code listed}. */
  static AnnotationSpec covers(ClassName listed) {
    return AnnotationSpec.builder(internal("Covers"))
        .addMember("value", "{$S}", listed.canonicalName())
        .build();
  }
}
