package dev.midtick.processor.emit;

import dev.midtick.processor.model.Creation;
import dev.midtick.processor.model.Invalidation;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.Storage;
import dev.midtick.processor.model.TypeRef;
import dev.midtick.processor.model.Weaving;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes fields for one generated class: by name where Java allows that, else through a
 * stub or a handle. It avoids generic methods and nested calls where it can, since javac is slow at
 * both.
 */
final class Access {
  private final Code code;
  private final Imports imports;
  private final String home;
  private final Constants constants;
  private final HandleTable handles;
  private final Weaving weaving;

  Access(Code code, Constants constants, HandleTable handles) {
    this.code = code;
    this.constants = constants;
    this.handles = handles;
    imports = code.imports();
    home = imports.home();
    weaving = constants.file().weaving();
  }

  /** Declares a variable for {@code value}, which has the type {@code Object}. */
  void declare(Holder variable, String value) {
    String type = imports.usable(variable.type());
    if (type.equals(imports.known("Object"))) {
      code.line("# # = #;", type, variable.variable(), value);
    } else {
      code.line("# # = (#) #;", type, variable.variable(), type, value);
    }
  }

  /** Declares a variable for the object in a field, and names it after the field. */
  Holder declare(String prefix, Member member, Holder holder) {
    Holder variable = new Holder(code.local(prefix, member.name(), ""), member.boundType());
    if (member.isDirectFrom(home, holder.type()) && member.type().equals(member.boundType())) {
      code.line(
          "# # = #;", imports.usable(variable.type()), variable.variable(), get(member, holder));
    } else {
      declare(variable, get(member, holder));
    }
    return variable;
  }

  /** Returns the value of a field: a primitive with its own type, an object with any. */
  String get(Member member, Holder holder) {
    if (member.route() instanceof Member.Inside inside) {
      return get(inside.field(), objectIn(inside.holder(), holder));
    } else if (weaving.opens(member) && !member.isDirectFrom(home, holder.type())) {
      return code.format(
          "#(#)", handles.getter(member, constants), member.isStatic() ? "" : holder.variable());
    } else if (member.route() instanceof Member.Outer) {
      // The handle is null if the compiler dropped the field as unused.
      String handle = handle(member);
      return code.format("(# == null ? null : #.get(#))", handle, handle, untyped(holder));
    } else if (member.route() instanceof Member.ByMethods methods) {
      return code.format("#.#()", receiver(member, holder), methods.getter());
    } else if (member.isDirectFrom(home, holder.type())) {
      return code.format("#.#", receiver(member, holder), member.name());
    }
    String object = member.isStatic() ? "" : untyped(holder);
    return member.type().isPrimitive()
        ? code.format("(#) #.get(#)", imports.erased(member.type()), handle(member), object)
        : code.format("#.get(#)", handle(member), object);
  }

  /** Returns the statement that sets a field. An object may have any static type. */
  String set(Member member, Holder holder, String value) {
    return set(member, holder, value, member.type().isPrimitive());
  }

  private String set(Member member, Holder holder, String value, boolean hasFieldsType) {
    if (member.route() instanceof Member.Inside inside) {
      return set(inside.field(), objectIn(inside.holder(), holder), value, hasFieldsType);
    } else if (member.route() instanceof Member.ByMethods methods) {
      String receiver = receiver(member, holder);
      List<String> arguments = new ArrayList<>();
      for (String getter : methods.arguments()) {
        arguments.add(
            getter.equals(methods.getter()) ? value : code.format("#.#()", receiver, getter));
      }
      return code.format("#.#(#);", receiver, methods.setter(), String.join(", ", arguments));
    } else if (weaving.opens(member)
        && (member.isFinal() || !member.isDirectFrom(home, holder.type()))) {
      String object = member.isStatic() ? "" : holder.variable().concat(", ");
      return code.format("#(##);", handles.setter(member, constants), object, value);
    } else if (!member.isDirectFrom(home, holder.type())) {
      return member.isStatic()
          ? code.format("#.set(#);", handle(member), value)
          : code.format("#.set(#, #);", handle(member), untyped(holder), value);
    }
    String field = get(member, holder);
    if (hasFieldsType) {
      return code.format("# = #;", field, value);
    }
    return mayBeCaptured(member, holder)
        ? code.format("# = cast(#);", field, value)
        : code.format("# = (#) #;", field, imports.erased(member.type()), value);
  }

  private Holder objectIn(Member member, Holder holder) {
    return new Holder(get(member, holder), member.boundType());
  }

  /** Returns whether a field's type may contain a wildcard's, which no cast can name. */
  private static boolean mayBeCaptured(Member member, Holder holder) {
    return member.owner().typeParameters() != 0 || holder.type().typeParameters() != 0;
  }

  /** Sets a reference only if it differs, since the collector makes a store slow. */
  void setIfOther(Member member, Holder holder, String value) {
    code.when(differs(Storage.LINK, member, holder, value), set(member, holder, value));
  }

  /** Copies a field from one object to another of the same class. */
  void copy(Member member, Holder from, Holder to) {
    String value = get(member, from);
    if (member.type().isPrimitive()) {
      code.line("#", set(member, to, value));
    } else {
      code.when(
          differs(Storage.LINK, member, to, value),
          set(member, to, value, !mayBeCaptured(member, to)));
    }
  }

  /** Returns the test whether a field that is compared as {@code storage} holds another value. */
  String differs(Storage storage, Member member, Holder holder, String value) {
    String format =
        switch (storage) {
          case FLOAT, DOUBLE -> "!$Lerp.same(#, #)";
          case VALUE -> "!$Objects.equals(#, #)";
          case SHARED, LINK, PART -> mayBeCaptured(member, holder) ? "differ(#, #)" : "# != #";
          case BOOLEAN, CHAR, INT, LONG -> "# != #";
        };
    return code.format(format, get(member, holder), value);
  }

  /** Tells a library class that its fields were written. */
  void invalidate(List<Invalidation> invalidations, Holder holder) {
    for (Invalidation invalidation : invalidations) {
      if (invalidation instanceof Invalidation.Flag flag) {
        code.line("#", set(flag.member(), holder, "true"));
      } else if (invalidation instanceof Invalidation.Setter setter) {
        Member member = setter.member();
        code.line(
            "#.#((#) #);",
            receiver(member, holder),
            setter.method(),
            imports.erased(member.type()),
            get(member, holder));
      } else if (invalidation instanceof Invalidation.Call call) {
        code.line("#.#();", holder.variable(), call.method());
      }
    }
  }

  /**
   * Returns a call of a constructor.
   *
   * @param outer the class of the enclosing instance, which is then the first argument; or null
   */
  String construct(
      TypeRef type, Creation creation, @Nullable TypeRef outer, List<String> arguments) {
    if (outer == null && creation.isDirectFrom(home, type)) {
      List<String> typed = new ArrayList<>();
      for (int i = 0; i < arguments.size(); i++) {
        TypeRef parameter = creation.parameters().get(i);
        typed.add(
            parameter.isPrimitive()
                ? arguments.get(i)
                : code.format("(#) #", imports.erased(parameter), arguments.get(i)));
      }
      String diamond = type.typeParameters() > 0 && arguments.isEmpty() ? "<>" : "";
      return code.format("new ##(#)", imports.erased(type), diamond, String.join(", ", typed));
    } else if (weaving.covers(type)) {
      String stub = new Stubs(constants).creator("new", type, creation, outer);
      return code.format("#(#)", stub, String.join(", ", arguments));
    }
    List<String> classes = new ArrayList<>(List.of(imports.classLiteral(type)));
    if (outer != null) {
      classes.add(imports.classLiteral(outer));
    }
    creation.parameters().forEach(parameter -> classes.add(imports.classLiteral(parameter)));
    String handle =
        constants.declare(
            classes,
            Identifiers.constant(type.flatName(), "_CONSTRUCTOR"),
            imports.known("MethodHandle"),
            () ->
                code.format(
                    "$Handles.constructor(#, #)", imports.lookup(), String.join(", ", classes)));
    return code.format(
        creation.style() == Creation.Style.CANONICAL
            ? "$Handles.construct(#, new $Object[] {#})"
            : "($Object) #.invoke(#)",
        handle,
        String.join(", ", arguments));
  }

  /**
   * javac keeps one method for each signature that a handle is called with, and searches them in
   * turn. With each class's own type in the signature, compile time would grow with the square.
   */
  private String untyped(Holder holder) {
    return holder.type().isVisibleFrom(home)
        ? code.format("($Object) #", holder.variable())
        : holder.variable();
  }

  private String receiver(Member member, Holder holder) {
    if (member.isStatic()) {
      return imports.erased(member.owner());
    }
    return member.needsCast() || !holder.type().isVisibleFrom(home)
        ? code.format("((#) #)", imports.usable(member.owner()), holder.variable())
        : holder.variable();
  }

  private String handle(Member member) {
    return handles.handle(member, constants);
  }
}
