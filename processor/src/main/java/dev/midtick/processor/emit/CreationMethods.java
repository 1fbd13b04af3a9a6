package dev.midtick.processor.emit;

import dev.midtick.processor.model.Creation;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.StateClass;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes the methods that create objects of one class, for copies and for save files. */
final class CreationMethods {
  private static final String ONLY_ONE =
      " is an object that inherits state, so a copy can neither share it nor have its own. Make it a"
          + " class, or move that state out of it.";

  private final Slice slice;
  private final StateClass type;
  private final Code code;
  private @Nullable SavedField outer;

  CreationMethods(Slice slice) {
    this.slice = slice;
    type = slice.type();
    code = slice.code();
    for (SavedField field : type.fields()) {
      Member member = field.member();
      if (member.route() instanceof Member.Outer && member.owner().equals(type.type())) {
        outer = field;
      }
    }
  }

  void blank() {
    if (type.has(StateClass.Trait.BLANK)) {
      String alternative = type.creation() == null ? "" : "or create";
      code.openMethod("public $Object blank()");
      code.line("#", Stubs.body(code, "blank", type.type().binaryName(), alternative));
      code.close();
      if (type.loading() == null) {
        code.openMethod("public boolean initialize($Object @object, $String @field)");
        code.line("#", Stubs.body(code, "initialize", type.type().binaryName(), ""));
        code.close();
      }
    }
  }

  void create() {
    Creation creation = type.creation();
    if (creation == null) {
      return;
    }
    code.openMethod("public $Object create($Object @source, $Object[] @links) throws $Throwable");
    if (creation.style() == Creation.Style.CONSTANT) {
      code.line(
          "throw new $UnsupportedStateException(#);",
          Code.quote(String.join(".", type.type().names()) + ONLY_ONE));
      code.close();
      return;
    }
    Holder source =
        readsFields(creation)
            ? slice.declare("@source")
            : new Holder(code.variable("source"), type.type());
    returnNew(creation, field -> slice.access().get(field.member(), source));
  }

  /** The runtime's own {@code load} calls {@code create}, which serves if it needs no source. */
  void load() {
    Creation loading = type.loading();
    if (loading != null && (readsFields(loading) || !loading.equals(type.creation()))) {
      code.openMethod(
          "public $Object load($Buffers @in, int @row, $Object[] @links) throws $Throwable");
      returnNew(loading, field -> slice.snapshot().load(code, field, field.member()));
    }
  }

  private boolean readsFields(Creation creation) {
    return outer != null
        ? !outer.storage().isLink()
        : creation.style() == Creation.Style.CANONICAL || !creation.components().isEmpty();
  }

  private void returnNew(Creation creation, Function<SavedField, String> value) {
    List<String> arguments = new ArrayList<>();
    if (outer != null) {
      arguments.add(argument(outer, value));
    }
    if (creation.style() == Creation.Style.COPY) {
      arguments.add(code.variable("source"));
    }
    for (String component : creation.components()) {
      for (SavedField field : type.fields()) {
        if (field.member().name().equals(component)) {
          arguments.add(argument(field, value));
        }
      }
    }
    Member constant = creation.constant();
    if (constant != null) {
      code.line("return #;", slice.access().get(constant, new Holder("", constant.owner())));
    } else if (creation.style() == Creation.Style.EXPRESSION) {
      code.line("return #;", code.format(creation.expression(), arguments.toArray()));
    } else if (type.has(StateClass.Trait.RECORD)
        && slice.constants().file().weaving().covers(type.type())) {
      String stub = new Stubs(slice.constants()).creator("record", type.type(), creation, null);
      code.line("return #(#);", stub, String.join(", ", arguments));
    } else {
      code.line(
          "return #;",
          slice
              .access()
              .construct(
                  type.type(), creation, outer == null ? null : outer.member().type(), arguments));
    }
    code.close();
  }

  private String argument(SavedField field, Function<SavedField, String> value) {
    return field.storage().isLink()
        ? code.format("@links[#]", slice.snapshot().column(field))
        : value.apply(field);
  }
}
