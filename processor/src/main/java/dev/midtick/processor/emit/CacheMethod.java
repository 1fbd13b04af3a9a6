package dev.midtick.processor.emit;

import dev.midtick.processor.model.Caches;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.TypeRef;
import java.util.List;
import javax.lang.model.type.TypeKind;

/** Writes the method that saves a library object's caches before a render, and puts them back. */
final class CacheMethod {
  private final Slice slice;
  private final Code code;
  private final Access access;

  CacheMethod(Slice slice) {
    this.slice = slice;
    code = slice.code();
    access = slice.access();
  }

  void keepCaches() {
    Caches caches = slice.type().caches();
    if (caches == null) {
      return;
    }
    code.openMethod("public void keepCaches($Object @object, $CacheLog @log)");
    Holder object = slice.declare("@object");
    visit(caches.inputs(), object, false);
    code.line("if (@log.sawChange()) return;");
    visit(caches.kept(), object, true);
    code.close();
  }

  private void visit(List<Caches.Entry> entries, Holder holder, boolean keeps) {
    for (Caches.Entry entry : entries) {
      Member member = entry.member();
      if (!keeps) {
        String method = member.type().isPrimitive() ? "watch" : "watchRef";
        code.line("@log.#(#);", method, access.get(member, holder));
      } else if (member.type().isPrimitive()) {
        code.line("#", access.set(member, holder, keptNumber(member, holder)));
      } else if (!member.isFinal()) {
        String saved = code.local("saved", member.name(), "");
        code.line("$Object # = @log.keepRef(#);", saved, access.get(member, holder));
        access.setIfOther(member, holder, saved);
      }
      if (!member.type().isPrimitive()) {
        enter(entry, holder, keeps);
      }
    }
  }

  private String keptNumber(Member member, Holder holder) {
    TypeKind kind = member.type().element();
    String kept = code.format("@log.keep(#)", access.get(member, holder));
    return switch (kind) {
      case BYTE, SHORT, CHAR, INT -> code.format("(#) #", Imports.primitive(kind), kept);
      default -> kept;
    };
  }

  private void enter(Caches.Entry entry, Holder holder, boolean keeps) {
    Member member = entry.member();
    TypeRef element = entry.element();
    if (member.type().element().isPrimitive()) {
      code.line("@log.#(#);", keeps ? "keepNumbers" : "watchNumbers", access.get(member, holder));
    } else if (element != null) {
      String each = code.local("", member.name(), "Item");
      code.open("for ($Object # : $CacheLog.itemsOf(#))", each, access.get(member, holder));
      Holder item =
          new Holder(code.local("", element.names().get(element.names().size() - 1), ""), element);
      access.declare(item, each);
      visitIfPresent(entry, item, keeps);
      code.close();
    } else if (!entry.inner().isEmpty()) {
      visitIfPresent(entry, access.declare("", member, holder), keeps);
    }
  }

  private void visitIfPresent(Caches.Entry entry, Holder object, boolean keeps) {
    code.open("if (# != null)", object.variable());
    visit(entry.inner(), object, keeps);
    code.close();
  }
}
