package dev.midtick.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import dev.midtick.processor.model.Creation;
import dev.midtick.processor.model.Invalidation;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.TypeRef;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes fields for one generated class: by name where Java allows that, else through a
 * handle that the class looks up once. It collects the constants that this needs.
 */
final class Access {
  private final String home;
  private final UniqueNames names = new UniqueNames();
  private final Map<Object, FieldSpec> constants = new LinkedHashMap<>();

  Access(String home) {
    this.home = home;
  }

  String home() {
    return home;
  }

  Collection<FieldSpec> constants() {
    return constants.values();
  }

  /**
   * Returns the name of a static constant, which is declared the first time that its key is seen.
   */
  String constant(Object key, String wish, TypeName type, Supplier<CodeBlock> value) {
    FieldSpec constant = constants.get(key);
    if (constant == null) {
      constant =
          FieldSpec.builder(
                  type, names.next(wish), Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
              .initializer("$L", value.get())
              .build();
      constants.put(key, constant);
    }
    return constant.name();
  }

  /**
   * Declares a variable for {@code value}, which has the type {@code Object} or that of the holder.
   */
  CodeBlock declare(Holder holder, CodeBlock value, boolean needsCast) {
    TypeName type = Names.usable(holder.type(), home);
    return needsCast && !type.equals(Names.OBJECT)
        ? CodeBlock.of("$T $L = ($T) $L;\n", type, holder.variable(), type, value)
        : CodeBlock.of("$T $L = $L;\n", type, holder.variable(), value);
  }

  /** Declares a variable for the object in a field. */
  CodeBlock declare(Holder variable, Member member, Holder holder) {
    boolean typed =
        member.isDirectFrom(home, holder.type()) && member.type().equals(member.boundType());
    return declare(variable, get(member, holder), !typed);
  }

  /** Returns the value of a field: a primitive with its own type, an object with any. */
  CodeBlock get(Member member, Holder holder) {
    if (member.route() instanceof Member.Outer) {
      return CodeBlock.of("$T.outerOf($L, $L)", Names.HANDLES, handle(member), holder.variable());
    } else if (member.route() instanceof Member.ByMethods methods) {
      return CodeBlock.of("$L.$L()", receiver(member, holder), methods.getter());
    } else if (member.isDirectFrom(home, holder.type())) {
      return CodeBlock.of("$L.$L", receiver(member, holder), member.name());
    }
    CodeBlock read =
        CodeBlock.of("$L.get($L)", handle(member), member.isStatic() ? "" : untyped(holder));
    return member.type().isPrimitive()
        ? CodeBlock.of("($T) $L", Names.erased(member.type()), read)
        : read;
  }

  /** Returns the statement that sets a field. An object may have any static type. */
  CodeBlock set(Member member, Holder holder, CodeBlock value) {
    if (member.route() instanceof Member.ByMethods methods) {
      CodeBlock receiver = receiver(member, holder);
      CodeBlock arguments =
          methods.arguments().stream()
              .map(
                  getter ->
                      getter.equals(methods.getter())
                          ? value
                          : CodeBlock.of("$L.$L()", receiver, getter))
              .collect(CodeBlock.joining(", "));
      return CodeBlock.of("$L.$L($L);\n", receiver, methods.setter(), arguments);
    } else if (member.isDirectFrom(home, holder.type())) {
      CodeBlock typed = member.type().isPrimitive() ? value : CodeBlock.of("cast($L)", value);
      return CodeBlock.of("$L.$L = $L;\n", receiver(member, holder), member.name(), typed);
    }
    return member.isStatic()
        ? CodeBlock.of("$L.set($L);\n", handle(member), value)
        : CodeBlock.of("$L.set($L, $L);\n", handle(member), untyped(holder), value);
  }

  /** Sets a reference only if it differs, since the collector makes a store dear. */
  CodeBlock setIfOther(Member member, Holder holder, CodeBlock value) {
    return CodeBlock.of(
        "if (differ($L, $L)) $L", get(member, holder), value, set(member, holder, value));
  }

  /** Tells a library class that its fields were written. */
  CodeBlock invalidate(List<Invalidation> invalidations, Holder holder) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (Invalidation invalidation : invalidations) {
      if (invalidation instanceof Invalidation.Flag flag) {
        code.add(set(flag.member(), holder, CodeBlock.of("true")));
      } else if (invalidation instanceof Invalidation.Call call) {
        code.add("$L.$L();\n", holder.variable(), call.method());
      }
    }
    return code.build();
  }

  /**
   * Returns a call of a constructor.
   *
   * @param outer the class of the enclosing instance, which is then the first argument; or null
   */
  CodeBlock construct(
      TypeRef type, Creation creation, @Nullable TypeRef outer, List<CodeBlock> arguments) {
    if (outer == null && creation.isDirectFrom(home, type)) {
      List<CodeBlock> typed = new ArrayList<>();
      for (int i = 0; i < arguments.size(); i++) {
        TypeRef parameter = creation.parameters().get(i);
        typed.add(
            parameter.isPrimitive()
                ? arguments.get(i)
                : CodeBlock.of("($T) $L", Names.erased(parameter), arguments.get(i)));
      }
      String diamond = type.typeParameters() > 0 && arguments.isEmpty() ? "<>" : "";
      return CodeBlock.of("new $T$L($L)", Names.erased(type), diamond, CodeBlock.join(typed, ", "));
    }
    CodeBlock classes =
        Stream.concat(
                Stream.concat(Stream.of(type), Stream.ofNullable(outer)),
                creation.parameters().stream())
            .map(each -> Names.classLiteral(each, home))
            .collect(CodeBlock.joining(", "));
    String handle =
        constant(
            List.of(type, creation),
            "new" + type.flatName(),
            ClassName.get(MethodHandle.class),
            () ->
                CodeBlock.of(
                    "$T.constructor($T.lookup(), $L)",
                    Names.HANDLES,
                    MethodHandles.class,
                    classes));
    return creation.style() == Creation.Style.CANONICAL
        ? CodeBlock.of(
            "$T.construct($L, new $T {$L})",
            Names.HANDLES,
            handle,
            Names.OBJECTS,
            CodeBlock.join(arguments, ", "))
        : CodeBlock.of("($T) $L.invoke($L)", Names.OBJECT, handle, CodeBlock.join(arguments, ", "));
  }

  /**
   * javac keeps one method for each signature that a handle is called with, and searches them in
   * turn. With each class's own type in the signature, compile time would grow with the square.
   */
  private CodeBlock untyped(Holder holder) {
    return holder.type().isVisibleFrom(home)
        ? CodeBlock.of("($T) $L", Names.OBJECT, holder.variable())
        : CodeBlock.of("$L", holder.variable());
  }

  private CodeBlock receiver(Member member, Holder holder) {
    if (member.isStatic()) {
      return CodeBlock.of("$T", Names.erased(member.owner()));
    }
    return member.needsCast() || !holder.type().isVisibleFrom(home)
        ? CodeBlock.of("(($T) $L)", Names.usable(member.owner(), home), holder.variable())
        : CodeBlock.of("$L", holder.variable());
  }

  private String handle(Member member) {
    CodeBlock owner = Names.classLiteral(member.owner(), home);
    CodeBlock type = Names.classLiteral(member.type(), home);
    boolean isOuter = member.route() instanceof Member.Outer;
    return constant(
        List.of(member.owner(), member.name()),
        (isOuter ? "outer" : member.name()) + "Handle",
        ClassName.get(VarHandle.class),
        () ->
            isOuter
                ? CodeBlock.of(
                    "$T.outer($T.lookup(), $L, $L)",
                    Names.HANDLES,
                    MethodHandles.class,
                    owner,
                    type)
                : CodeBlock.of(
                    "$T.$L($T.lookup(), $L, $S, $L)",
                    Names.HANDLES,
                    member.isStatic() ? "staticField" : "field",
                    MethodHandles.class,
                    owner,
                    member.name(),
                    type));
  }
}
