package dev.midtick.internal.type;

import dev.midtick.internal.Field;
import dev.midtick.internal.FieldType;
import dev.midtick.internal.Kind;
import dev.midtick.internal.Layout;
import dev.midtick.internal.type.open.OpenField;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives the fields of a class with no generated code their places, after those that it inherits.
 */
final class OpenColumns {
  /**
   * A place in a row. A captured object has two, a link and a shared one, and is in whichever suits
   * its class. So no reader of a snapshot meets an object of an unknown class in a link.
   *
   * @param number the field's place in the list of fields
   */
  record Column(OpenField source, int number, Field field) {}

  final List<Column> links = new ArrayList<>();

  /** The primitives and the shared objects. */
  final List<Column> values = new ArrayList<>();

  final List<Field> fields = new ArrayList<>();
  final int fieldCount;
  final int firstLink;

  private Layout layout;

  OpenColumns(List<OpenField> own, @Nullable ClassShape inherited) {
    fieldCount = own.size();
    firstLink = inherited == null ? 0 : inherited.keptLinks();
    layout = inherited == null ? Layout.EMPTY : inherited.layout();
    Set<String> names = new HashSet<>();
    if (inherited != null) {
      inherited.fields().forEach(field -> names.add(field.name()));
    }
    for (int number = 0; number < own.size(); number++) {
      OpenField source = own.get(number);
      String name = source.name();
      while (!names.add(name)) {
        name = "this." + name;
      }
      add(source, number, name, source.kind());
      if (source.isCaptured()) {
        add(source, number, name, Kind.SHARED);
      }
    }
  }

  private void add(OpenField source, int number, String name, Kind kind) {
    Field field = Field.of(name, kind, kind.isLink() ? keptLinks() : layout.width(kind));
    field.declaredAs(FieldType.of(source.type()));
    source.formerNames().forEach(field::formerly);
    Class<?> finalIn = source.finalIn();
    fields.add(finalIn == null ? field : field.finalIn(finalIn));
    layout = layout.with(kind, field.column());
    (kind.isLink() ? links : values)
        .add(new Column(source, number, kind.isLink() ? field.leadingToBlend() : field));
  }

  /** Returns the width of a whole row, inherited fields included. */
  Layout layout() {
    return layout;
  }

  /** Returns how many links a whole row keeps. */
  int keptLinks() {
    return firstLink + links.size();
  }
}
