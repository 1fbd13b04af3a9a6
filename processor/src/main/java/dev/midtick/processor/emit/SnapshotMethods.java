package dev.midtick.processor.emit;

import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.Storage;
import java.util.List;
import java.util.function.BiConsumer;

/** Writes the methods that track, save and restore the objects of one class. */
final class SnapshotMethods {
  // A few tests run as fast as a switch, and compile faster.
  private static final int MOST_LINKS_WITHOUT_SWITCH = 3;

  private final Slice slice;
  private final Code code;
  private final Access access;
  private final Columns columns;

  SnapshotMethods(Slice slice) {
    this.slice = slice;
    code = slice.code();
    access = slice.access();
    columns = slice.snapshot();
  }

  void track() {
    List<SavedField> links = slice.writableLinks();
    if (links.isEmpty()) {
      return;
    }
    slice.openBulkMethod("track", "$Links @links");
    Holder object = slice.openRows();
    for (SavedField field : links) {
      code.line(
          "@links.see(#, #);", columns.index(code, field, 0), access.get(field.member(), object));
    }
    slice.closeLoop();
  }

  void save() {
    List<SavedField> saved = slice.fields(field -> field.storage() != Storage.LINK);
    if (saved.isEmpty()) {
      return;
    }
    List<SavedField> refs =
        slice.fields(field -> !field.storage().isPrimitive() && !field.storage().isLink());
    slice.openBulkMethod("save", "$Buffers @out");
    if (!refs.isEmpty()) {
      code.line("boolean @stale = false;");
    }
    Holder object = slice.openRows();
    for (SavedField field : saved) {
      if (field.storage() == Storage.PART) {
        inPart(field, object, this::save);
      } else {
        save(field, object);
      }
    }
    if (refs.isEmpty()) {
      slice.closeLoop();
      return;
    }
    code.close();
    code.line("if (@stale) saveRefs(@objects, @count, @out);");
    code.close();
    saveRefs(refs);
  }

  private void save(SavedField field, Holder holder) {
    String value = access.get(field.member(), holder);
    if (field.storage().isPrimitive()) {
      columns.store(code, field, field.member(), value);
    } else {
      code.line("@stale |= # != #;", columns.cell(code, "out", field), value);
    }
  }

  /** A loop that might store a reference runs a third slower, even while it stores none. */
  private void saveRefs(List<SavedField> refs) {
    slice.openBulkMethod("saveRefs", "$Buffers @out");
    Holder object = slice.openRows();
    for (SavedField field : refs) {
      code.line(
          "@out.keep(#, #);", columns.index(code, field, 0), access.get(field.member(), object));
    }
    slice.closeLoop();
  }

  void restore() {
    List<SavedField> restored =
        slice.fields(field -> !field.member().isFinal() || field.storage() == Storage.PART);
    if (restored.isEmpty()) {
      return;
    }
    slice.openBulkMethod("restore", "$Buffers @in, $Object[] @links");
    Holder object = slice.openRows();
    for (SavedField field : restored) {
      if (!field.member().isFinal()) {
        restore(field, object);
      }
      if (field.storage() == Storage.PART) {
        inPart(field, object, this::restore);
      }
    }
    slice.closeLoopThatWrites(object);
  }

  void restoreFinals() {
    List<SavedField> finals =
        slice.fields(field -> !field.storage().isLink() && slice.isSettable(field));
    if (finals.isEmpty()) {
      return;
    }
    slice.openBulkMethod("restoreFinals", "$Buffers @in");
    Holder object = slice.openRows();
    for (SavedField field : finals) {
      restore(field, object);
    }
    slice.closeLoop();
  }

  private void restore(SavedField field, Holder holder) {
    Member member = field.member();
    if (field.storage().isPrimitive()) {
      code.line("#", access.set(member, holder, columns.load(code, field, member)));
    } else if (field.storage().isLink()) {
      access.setIfOther(member, holder, code.format("@links[#]", columns.index(code, field, 0)));
    } else {
      access.setIfOther(member, holder, columns.cell(code, "in", field));
    }
  }

  private void inPart(SavedField field, Holder object, BiConsumer<SavedField, Holder> statement) {
    Holder part = access.declare("", field.member(), object);
    code.open("if (# != null)", part.variable());
    for (SavedField inner : field.inner()) {
      statement.accept(inner, part);
    }
    code.close();
  }

  void link() {
    List<SavedField> links = slice.fields(field -> field.storage().isLink());
    if (links.isEmpty()) {
      return;
    }
    code.openMethod("public $Object link($Object @object, int @column)");
    Holder object = slice.declare("@object");
    if (links.size() <= MOST_LINKS_WITHOUT_SWITCH) {
      for (SavedField field : links) {
        code.when(
            code.format("@column == #", columns.column(field)),
            code.format("return #;", access.get(field.member(), object)));
      }
    } else {
      code.open("switch (@column)");
      for (SavedField field : links) {
        code.line("case #: return #;", columns.column(field), access.get(field.member(), object));
      }
      code.close();
    }
    code.line("throw noLink(@column);");
    code.close();
  }
}
