package dev.midtick.processor.emit;

import dev.midtick.processor.model.BlendedField;
import dev.midtick.processor.model.Creation;
import dev.midtick.processor.model.Curve;
import dev.midtick.processor.model.FieldType;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.Piece;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the classes that some accessors may name, before any variable of theirs gets its name. */
final class NamedTypes {
  private final List<TypeRef> types = new ArrayList<>();

  private NamedTypes() {}

  /** The state classes come first, so that they have the first claim to a simple name. */
  static List<TypeRef> in(List<StateClass> classes) {
    NamedTypes found = new NamedTypes();
    for (StateClass type : classes) {
      found.add(type.type());
    }
    for (StateClass type : classes) {
      found.addFields(type.fields());
      for (BlendedField blend : type.blends()) {
        found.add(blend.piece());
      }
      for (Member constant : type.constants()) {
        found.add(constant);
      }
      found.add(type.creation());
      found.add(type.loading());
    }
    return found.types;
  }

  private void addFields(List<SavedField> fields) {
    for (SavedField field : fields) {
      add(field.member());
      add(field.type());
      addFields(field.inner());
    }
  }

  private void add(FieldType type) {
    add(type.erasure());
    for (FieldType argument : type.arguments()) {
      add(argument);
    }
  }

  private void add(Piece piece) {
    add(piece.member());
    add(piece.constructor());
    Curve.UserFunction function = piece.curve().function();
    if (function != null) {
      add(function.owner());
      add(function.type());
    }
    for (Piece inner : piece.inner()) {
      add(inner);
    }
  }

  private void add(@Nullable Creation creation) {
    for (TypeRef parameter : creation == null ? List.<TypeRef>of() : creation.parameters()) {
      add(parameter);
    }
    if (creation != null && creation.constant() != null) {
      add(creation.constant());
    }
  }

  private void add(Member member) {
    add(member.owner());
    add(member.type());
    add(member.boundType());
  }

  private void add(TypeRef type) {
    if (!type.element().isPrimitive()) {
      types.add(type);
    }
  }
}
