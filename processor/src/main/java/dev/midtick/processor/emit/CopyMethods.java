package dev.midtick.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.midtick.processor.model.Creation;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Writes the methods that create objects of one class and copy between them. */
final class CopyMethods {
  private final Slice slice;
  private final Access access;
  private final Holder from;
  private final Holder to;

  CopyMethods(Slice slice) {
    this.slice = slice;
    access = slice.access();
    from = slice.holder("from");
    to = slice.holder("to");
  }

  Optional<MethodSpec> copy() {
    CodeBlock.Builder body = CodeBlock.builder();
    UniqueNames locals = new UniqueNames();
    for (SavedField field : slice.fields()) {
      Member member = field.member();
      if (field.storage() == Storage.PART && !slice.type().has(StateClass.Trait.RECORD)) {
        Holder source = new Holder(locals.next(member.name() + "From"), member.boundType());
        Holder target = new Holder(locals.next(member.name() + "To"), member.boundType());
        body.add(access.declare(source, member, from))
            .beginControlFlow("if ($L != null)", source.variable())
            .add(access.declare(target, member, to));
        field
            .inner()
            .forEach(
                inner ->
                    body.add(
                        access.set(inner.member(), target, access.get(inner.member(), source))));
        body.endControlFlow();
      } else if (field.storage().isPrimitive() && !member.isFinal()) {
        body.add(access.set(member, to, access.get(member, from)));
      } else if (!field.storage().isLink() && !member.isFinal()) {
        body.add(access.setIfOther(member, to, access.get(member, from)));
      }
    }
    return body.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Slice.override("copy")
                .addParameter(Names.OBJECTS, "sources")
                .addParameter(Names.OBJECTS, "targets")
                .addParameter(int.class, "count")
                .beginControlFlow("for (int i = 0; i < count; i++)")
                .addCode(slice.declare("from", "sources[i]"))
                .addCode(slice.declare("to", "targets[i]"))
                .addCode(slice.thenInvalidate(body, "to"))
                .endControlFlow()
                .build());
  }

  Optional<MethodSpec> constants() {
    CodeBlock values =
        slice.constants().stream()
            .map(constant -> access.get(constant, new Holder("", constant.owner())))
            .collect(CodeBlock.joining(",$W"));
    return values.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Slice.override("constants")
                .returns(Names.OBJECTS)
                .addStatement("return new $T {$L}", Names.OBJECTS, values)
                .build());
  }

  Optional<MethodSpec> setLink() {
    List<SavedField> links =
        slice.fields().stream()
            .filter(field -> field.storage().isLink() && !field.member().isFinal())
            .toList();
    MethodSpec.Builder method =
        Slice.override("setLink")
            .addParameter(Names.OBJECT, "object")
            .addParameter(int.class, "column")
            .addParameter(Names.OBJECT, "target")
            .addCode(slice.declare("o", "object"));
    for (SavedField field : links) {
      method.addCode(
          "if (column == $L) $L",
          slice.snapshot().column(field),
          access.set(field.member(), slice.holder("o"), CodeBlock.of("target")));
    }
    return links.isEmpty() ? Optional.empty() : Optional.of(method.build());
  }

  Optional<MethodSpec> differingFinal() {
    CodeBlock.Builder body = CodeBlock.builder();
    for (SavedField field : slice.fields()) {
      Member member = field.member();
      if (member.isFinal() && !field.storage().isLink()) {
        body.add(
            "if ($L) return $S;\n",
            differ(field.storage(), access.get(member, from), access.get(member, to)),
            member.label());
      }
    }
    return body.isEmpty()
        ? Optional.empty()
        : Optional.of(
            comparison(
                slice,
                "differingFinal",
                ClassName.get(String.class),
                body.add("return null;\n").build()));
  }

  /** Returns a method over two objects of the class, {@code from} and {@code to}. */
  static MethodSpec comparison(Slice slice, String name, TypeName result, CodeBlock body) {
    return Slice.override(name)
        .returns(result)
        .addParameter(Names.OBJECT, "a")
        .addParameter(Names.OBJECT, "b")
        .addCode(slice.declare("from", "a"))
        .addCode(slice.declare("to", "b"))
        .addCode(body)
        .build();
  }

  /** Returns the test for two different values of one field. */
  static CodeBlock differ(Storage storage, CodeBlock a, CodeBlock b) {
    return switch (storage) {
      case FLOAT, DOUBLE -> CodeBlock.of("!$T.same($L, $L)", Names.LERP, a, b);
      case VALUE -> CodeBlock.of("!$T.equals($L, $L)", Objects.class, a, b);
      case SHARED, LINK, PART -> CodeBlock.of("differ($L, $L)", a, b);
      case BOOLEAN, CHAR, INT, LONG -> CodeBlock.of("$L != $L", a, b);
    };
  }

  Optional<MethodSpec> create() {
    StateClass type = slice.type();
    Creation creation = type.creation();
    if (creation == null) {
      return Optional.empty();
    }
    List<CodeBlock> arguments = new ArrayList<>();
    SavedField outer =
        type.fields().stream()
            .filter(
                field ->
                    field.member().route() instanceof Member.Outer
                        && field.member().owner().equals(type.type()))
            .findFirst()
            .orElse(null);
    if (outer != null) {
      arguments.add(argument(outer));
    }
    if (creation.style() == Creation.Style.COPY) {
      arguments.add(CodeBlock.of("source"));
    }
    for (String component : creation.components()) {
      type.fields().stream()
          .filter(field -> field.member().name().equals(component))
          .forEach(field -> arguments.add(argument(field)));
    }
    boolean readsSource =
        outer != null ? !outer.storage().isLink() : creation.style() == Creation.Style.CANONICAL;
    return Optional.of(
        Slice.override("create")
            .returns(Names.OBJECT)
            .addParameter(Names.OBJECT, "source")
            .addParameter(Names.OBJECTS, "links")
            .addException(Throwable.class)
            .addCode(readsSource ? slice.declare("from", "source") : CodeBlock.of(""))
            .addCode(
                "return $L;\n",
                access.construct(
                    type.type(), creation, outer == null ? null : outer.member().type(), arguments))
            .build());
  }

  private CodeBlock argument(SavedField field) {
    return field.storage().isLink()
        ? CodeBlock.of("links[$L]", slice.snapshot().column(field))
        : access.get(field.member(), from);
  }
}
