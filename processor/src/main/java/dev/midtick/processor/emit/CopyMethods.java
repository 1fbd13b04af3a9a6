package dev.midtick.processor.emit;

import dev.midtick.processor.model.Creation;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.Storage;
import java.util.ArrayList;
import java.util.List;

/** Writes the methods that create objects of one class and copy between them. */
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

  void blank() {
    StateClass type = slice.type();
    if (type.has(StateClass.Trait.BLANK)) {
      String alternative = type.creation() == null ? "" : "or create";
      code.openMethod("public $Object blank()");
      code.line("#", Stubs.body(code, "blank", type.type().binaryName(), alternative));
      code.close();
    }
  }

  void create() {
    StateClass type = slice.type();
    Creation creation = type.creation();
    if (creation == null) {
      return;
    }
    SavedField outer = null;
    for (SavedField field : type.fields()) {
      Member member = field.member();
      if (member.route() instanceof Member.Outer && member.owner().equals(type.type())) {
        outer = field;
      }
    }
    code.openMethod("public $Object create($Object @source, $Object[] @links) throws $Throwable");
    boolean readsSource =
        outer != null ? !outer.storage().isLink() : creation.style() == Creation.Style.CANONICAL;
    Holder source =
        readsSource ? slice.declare("@source") : new Holder(code.variable("source"), type.type());
    List<String> arguments = new ArrayList<>();
    if (outer != null) {
      arguments.add(argument(outer, source));
    }
    if (creation.style() == Creation.Style.COPY) {
      arguments.add(code.variable("source"));
    }
    for (String component : creation.components()) {
      for (SavedField field : type.fields()) {
        if (field.member().name().equals(component)) {
          arguments.add(argument(field, source));
        }
      }
    }
    if (type.has(StateClass.Trait.RECORD)
        && slice.constants().file().weaving().covers(type.type())) {
      String stub = new Stubs(slice.constants()).creator("record", type.type(), creation, null);
      code.line("return #(#);", stub, String.join(", ", arguments));
    } else {
      code.line(
          "return #;",
          access.construct(
              type.type(), creation, outer == null ? null : outer.member().type(), arguments));
    }
    code.close();
  }

  private String argument(SavedField field, Holder source) {
    return field.storage().isLink()
        ? code.format("@links[#]", slice.snapshot().column(field))
        : access.get(field.member(), source);
  }
}
