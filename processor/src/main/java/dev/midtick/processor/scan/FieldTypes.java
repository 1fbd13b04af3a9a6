package dev.midtick.processor.scan;

import dev.midtick.processor.model.FieldType;
import dev.midtick.processor.model.TypeRef;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Reads the declared types of the fields of {@code holder}, whose code goes in {@code home}. */
record FieldTypes(TypeGraph graph, TypeElement holder, String home) {
  FieldType of(Slot slot) {
    TypeRef declared = slot.member().type();
    if (graph.classifier.packages.declares(slot.owner(), holder)) {
      // Libraries keep markers of other classes among their elements.
      return of(declared, List.of(), -1);
    }
    FieldType type = of(slot.type());
    // A T[] is an Object[], whatever a subclass makes of T.
    return declared.dimensions() > 0 ? of(declared, type.arguments(), -1) : type;
  }

  private FieldType of(TypeMirror type) {
    if (type.getKind() == TypeKind.WILDCARD) {
      TypeMirror bound = ((WildcardType) type).getExtendsBound();
      return bound != null ? of(bound) : object();
    } else if (type.getKind() == TypeKind.ERROR) {
      return object();
    }
    TypeRef erasure = Mirrors.ref(graph.program.types.erasure(type));
    return switch (type.getKind()) {
      case ARRAY -> of(erasure, List.of(of(((ArrayType) type).getComponentType())), -1);
      case DECLARED ->
          of(erasure, ((DeclaredType) type).getTypeArguments().stream().map(this::of).toList(), -1);
      case TYPEVAR ->
          of(
              erasure,
              List.of(),
              holder.getTypeParameters().indexOf(((TypeVariable) type).asElement()));
      default -> of(erasure, List.of(), -1);
    };
  }

  private FieldType of(TypeRef erasure, List<FieldType> arguments, int variable) {
    if (!graph.program.canLookUp(erasure, home)) {
      return object();
    }
    boolean sayNothing =
        erasure.element().isPrimitive() || arguments.stream().allMatch(FieldType::isObject);
    return new FieldType(erasure, sayNothing ? List.of() : arguments, variable);
  }

  private FieldType object() {
    TypeElement object = Objects.requireNonNull(graph.program.find("java.lang.Object"));
    return new FieldType(Mirrors.ref(object), List.of(), -1);
  }
}
