package dev.midtick.processor.emit;

import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.Storage;
import java.util.ArrayList;
import java.util.List;

/** Writes the methods that copy between the objects of one class. */
final class CopyMethods {
  private final Slice slice;
  private final Code code;
  private final Access access;

  CopyMethods(Slice slice) {
    this.slice = slice;
    code = slice.code();
    access = slice.access();
  }

  void copy() {
    List<SavedField> copied = slice.fields(this::isCopied);
    if (copied.isEmpty()) {
      return;
    }
    code.openMethod("public void copy($Object[] @sources, $Object[] @targets, int @count)");
    code.open("for (int @i = 0; @i < @count; @i++)");
    Holder from = slice.declare("from", "@sources[@i]");
    Holder to = slice.declare("to", "@targets[@i]");
    for (SavedField field : copied) {
      if (field.storage() == Storage.PART) {
        Holder source = access.declare("from", field.member(), from);
        code.open("if (# != null)", source.variable());
        Holder target = access.declare("to", field.member(), to);
        for (SavedField inner : field.inner()) {
          access.copy(inner.member(), source, target);
        }
        code.close();
      } else {
        access.copy(field.member(), from, to);
      }
    }
    slice.closeLoopThatWrites(to);
  }

  private boolean isCopied(SavedField field) {
    return field.storage() == Storage.PART
        ? !slice.type().has(StateClass.Trait.RECORD)
        : !field.storage().isLink() && !field.member().isFinal();
  }

  void constants() {
    if (slice.staticFinals().isEmpty()) {
      return;
    }
    code.openMethod("public $Object[] constants()");
    List<String> values = new ArrayList<>();
    for (Member constant : slice.staticFinals()) {
      values.add(access.get(constant, new Holder("", constant.owner())));
    }
    code.line("return new $Object[] {#};", String.join(", ", values));
    code.close();
  }

  void setLink() {
    List<SavedField> links = slice.writableLinks();
    links.addAll(slice.fields(field -> field.storage().isLink() && slice.isSettable(field)));
    if (links.isEmpty()) {
      return;
    }
    code.openMethod("public void setLink($Object @object, int @column, $Object @target)");
    Holder object = slice.declare("@object");
    for (SavedField field : links) {
      code.when(
          code.format("@column == #", slice.snapshot().column(field)),
          access.set(field.member(), object, code.variable("target")));
    }
    code.close();
  }

  void differingFinal() {
    List<SavedField> finals =
        slice.fields(field -> field.member().isFinal() && !field.storage().isLink());
    if (finals.isEmpty()) {
      return;
    }
    code.openMethod("public $String differingFinal($Object @a, $Object @b)");
    Holder from = slice.declare("from", "@a");
    Holder to = slice.declare("to", "@b");
    for (SavedField field : finals) {
      Member member = field.member();
      code.when(
          access.differs(field.storage(), member, from, access.get(member, to)),
          code.format("return #;", Code.quote(member.label())));
    }
    code.line("return null;");
    code.close();
  }

  void finds() {
    StateClass.Lookup lookup = slice.type().lookup();
    if (lookup != null) {
      code.openMethod("public boolean finds($Object @object, $Object @key)");
      code.line(
          "return ((#) @object).#(cast(@key));",
          code.imports().usable(lookup.owner()),
          lookup.method());
      code.close();
    }
  }

  void copyFinals() {
    List<SavedField> finals =
        slice.fields(field -> !field.storage().isLink() && slice.isSettable(field));
    if (finals.isEmpty()) {
      return;
    }
    code.openMethod("public void copyFinals($Object @source, $Object @target)");
    Holder from = slice.declare("from", "@source");
    Holder to = slice.declare("to", "@target");
    for (SavedField field : finals) {
      code.line("#", access.set(field.member(), to, access.get(field.member(), from)));
    }
    code.close();
  }
}
