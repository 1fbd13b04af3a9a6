package dev.midtick.processor.emit;

import dev.midtick.processor.model.BlendedField;
import dev.midtick.processor.model.Curve;
import dev.midtick.processor.model.FieldType;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.Piece;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.Storage;
import dev.midtick.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeKind;

/**
 * Writes the constructor of an accessor, which describes its fields in the text that the runtime's
 * {@code Description} reads. A string costs javac a small part of what the calls would.
 */
final class Description {
  private static final List<StateClass.Trait> RUNTIME_TRAITS =
      List.of(
          StateClass.Trait.RECORD,
          StateClass.Trait.VALUE,
          StateClass.Trait.HASHED,
          StateClass.Trait.FACTORY,
          StateClass.Trait.ONE_CONSTRUCTOR);

  private final Slice slice;
  private final Code code;
  private final Curves curves;
  private final List<StringBuilder> entries = new ArrayList<>();
  private final List<String> arguments = new ArrayList<>();

  Description(Slice slice) {
    this.slice = slice;
    code = slice.code();
    curves = new Curves(slice);
  }

  void constructor(boolean isFirst) {
    code.openMethod("#()", slice.constants().className());
    if (isFirst) {
      describe(slice.type());
    }
    for (SavedField field : slice.fields()) {
      describe(field);
    }
    for (BlendedField blend : slice.blends()) {
      StringBuilder entry =
          entry(blend.piece().member().label(), blend.isGeneration() ? "generation" : "blended");
      describe(blend.piece(), entry);
      if (Double.isFinite(blend.snapAbove())) {
        entry.append(", snapAbove ").append(Curves.literal(blend.snapAbove()));
      }
    }
    for (Member constant : slice.staticFinals()) {
      entry(constant.owner().binaryName() + "." + constant.name(), "constant");
    }
    code.line(entries.isEmpty() ? "super(\"\");" : "super(");
    for (int i = 0; i < entries.size(); i++) {
      String end = i + 1 < entries.size() ? "" : arguments.isEmpty() ? ");" : ",";
      String literal = Code.quote(entries.get(i).append(';').toString());
      code.line(i == 0 ? "    ##" : "        + ##", literal, end);
    }
    if (!arguments.isEmpty()) {
      code.line("    #);", String.join(", ", arguments));
    }
    code.close();
  }

  private StringBuilder entry(String name, String firstWord) {
    StringBuilder entry = new StringBuilder(name).append(": ").append(firstWord);
    entries.add(entry);
    return entry;
  }

  /** Passes an expression after the text, and returns the word that stands for it. */
  private String argument(String expression) {
    if (!arguments.contains(expression)) {
      arguments.add(expression);
    }
    return " #".concat(String.valueOf(arguments.indexOf(expression)));
  }

  private String argument(TypeRef type) {
    return argument(code.imports().classLiteral(type));
  }

  private void describe(StateClass type) {
    if (type.has(StateClass.Trait.STATICS)) {
      entry(type.type().binaryName(), "statics");
      return;
    }
    StringBuilder entry = entry(type.type().binaryName(), "class").append(argument(type.type()));
    for (StateClass.Trait trait : RUNTIME_TRAITS) {
      if (type.has(trait)) {
        entry.append(", ").append(trait);
      }
    }
    entry.append(type.loading() == null ? "" : ", LOADS");
    entry.append(type.caches() == null ? "" : ", CACHES");
    entry.append(type.lookup() == null ? "" : ", LOOKUP");
    entry.append(type.fieldCounts().isEmpty() ? "" : ", declares");
    for (int count : type.fieldCounts()) {
      entry.append(' ').append(count);
    }
  }

  private void describe(SavedField field) {
    Member member = field.member();
    StringBuilder entry = entry(member.label(), field.storage().name());
    entry.append(' ').append(slice.snapshot().column(field));
    if (field.storage() == Storage.PART) {
      entry.append(argument(member.boundType())).append(' ').append(field.inner().size());
    } else if (member.route() instanceof Member.Outer && field.storage() == Storage.LINK) {
      entry.append(argument(member.type()));
    }
    if (member.isFinal()) {
      entry.append(", final").append(argument(member.owner()));
      entry.append(slice.isSettable(field) ? ", settable" : "");
    }
    if (needsType(field)) {
      describe(field.type(), entry.append(", is"));
    }
    for (String former : field.formerNames()) {
      entry.append(", formerly").append(argument(Code.quote(former)));
    }
    entry.append(field.leadsToBlend() ? ", leadsToBlend" : "");
    entry.append(field.derived() ? ", derived" : "");
    entry.append(field.cache() ? ", cache" : "");
    entry.append(field.backing() ? ", backing" : "");
    entry.append(field.anyOrder() ? ", anyOrder" : "");
    for (SavedField inner : field.inner()) {
      describe(inner);
    }
  }

  /** The kind of a field already tells most primitive types, and a part has its class beside it. */
  private boolean needsType(SavedField field) {
    TypeKind kind = field.type().erasure().element();
    return !slice.type().has(StateClass.Trait.MOTION_ONLY)
        && (field.storage().isPrimitive()
            ? kind == TypeKind.BYTE || kind == TypeKind.SHORT
            : field.storage() != Storage.PART && !field.type().isObject());
  }

  private void describe(FieldType type, StringBuilder entry) {
    entry.append(argument(type.erasure()));
    if (type.variable() >= 0) {
      entry.append('=').append(type.variable());
    } else if (!type.arguments().isEmpty()) {
      entry.append('*').append(type.arguments().size());
    }
    for (FieldType argument : type.arguments()) {
      describe(argument, entry);
    }
  }

  private void describe(Piece piece, StringBuilder entry) {
    int column = slice.pose().column(piece);
    if (piece.role() == Piece.Role.NUMBER) {
      entry.append(code.format(", number # ##", Columns.storageOf(piece), column, curve(piece)));
    } else if (piece.role() == Piece.Role.VALUE) {
      String mixer = piece.curve().function() == null ? "" : argument(curves.mixer(piece));
      entry.append(", value ").append(column).append(mixer);
    } else {
      entry.append(piece.isReplaceable() ? ", replaceable " : ", holder ").append(column);
    }
    if (piece.role() == Piece.Role.ARRAY) {
      entry.append(", array ").append(column + 1).append(curve(piece));
    } else if (piece.isRotation()) {
      Piece first = piece.inner().get(0);
      entry.append(
          code.format(", rotation # #", Columns.storageOf(first), slice.pose().column(first)));
    } else {
      for (Piece inner : piece.inner()) {
        describe(inner, entry);
      }
    }
  }

  private String curve(Piece piece) {
    return piece.curve().equals(Curve.LINEAR) ? "" : argument(curves.object(piece));
  }
}
