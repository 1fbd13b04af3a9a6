package dev.midtick.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.midtick.processor.model.TypeRef;
import java.lang.invoke.MethodHandles;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** The runtime's classes, and the JavaPoet names of the model's types. */
final class Names {
  static final ClassName OBJECT = ClassName.get(Object.class);
  static final TypeName OBJECTS = ArrayTypeName.of(OBJECT);

  static final ClassName BLEND = internal("Blend");
  static final ClassName BUFFERS = internal("Buffers");
  static final ClassName CATALOG = internal("Catalog");
  static final ClassName CURVE = internal("Curve");
  static final ClassName FIELD = internal("Field");
  static final ClassName CLASS_ACCESSOR = internal("ClassAccessor");
  static final ClassName HANDLES = internal("Handles");
  static final ClassName KIND = internal("Kind");
  static final ClassName POSE_COLUMN = internal("PoseColumn");
  static final ClassName LERP = internal("Lerp");
  static final ClassName LINKS = internal("Links");
  static final ClassName NUMBER_ARRAYS = internal("NumberArrays");
  static final ClassName SCHEMA = internal("Schema");

  private Names() {}

  static ClassName internal(String name) {
    return ClassName.get("dev.midtick.internal", name);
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

  /**
   * Returns the type with a wildcard for each parameter, or {@code Object} if it is not visible.
   */
  static TypeName usable(TypeRef type, String from) {
    if (!type.isVisibleFrom(from)) {
      return OBJECT;
    } else if (type.typeParameters() <= 0) {
      return erased(type);
    }
    TypeName[] wildcards =
        Collections.nCopies(type.typeParameters(), WildcardTypeName.subtypeOf(OBJECT))
            .toArray(TypeName[]::new);
    return withDimensions(ParameterizedTypeName.get(className(type), wildcards), type);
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
    return type.isVisibleFrom(from)
        ? CodeBlock.of("$T.class", erased(type))
        : CodeBlock.of("$T.type($T.lookup(), $S)", HANDLES, MethodHandles.class, type.descriptor());
  }

  /** Covers what users' own classes can make a compiler say about code that merely names them. */
  static AnnotationSpec suppressWarnings() {
    AnnotationSpec.Builder annotation = AnnotationSpec.builder(SuppressWarnings.class);
    return annotation
        .addMember(
            "value",
            "{$L}",
            Stream.of(
                    "all",
                    "auxiliaryclass",
                    "cast",
                    "deprecation",
                    "exports",
                    "preview",
                    "rawtypes",
                    "removal",
                    "unchecked")
                .map(name -> CodeBlock.of("$S", name))
                .collect(CodeBlock.joining(", ")))
        .build();
  }
}
