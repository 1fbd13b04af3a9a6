package dev.midtick.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.Storage;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Writes the methods that track, save and restore the objects of one class. */
final class SnapshotMethods {
  private final Slice slice;
  private final Access access;
  private final Columns columns;
  private final Holder object;

  SnapshotMethods(Slice slice) {
    this.slice = slice;
    access = slice.access();
    columns = slice.snapshot();
    object = slice.holder("o");
  }

  /** Returns the descriptions that the generated constructor passes up. */
  CodeBlock descriptions() {
    return slice.fields().stream()
        .map(field -> CodeBlock.of("\n$L", describe(field)))
        .collect(CodeBlock.joining(","));
  }

  private CodeBlock describe(SavedField field) {
    Member member = field.member();
    CodeBlock.Builder code = CodeBlock.builder();
    if (field.storage() == Storage.PART) {
      code.add(
          "$T.part($S, $L, $L",
          Names.FIELD,
          member.label(),
          columns.column(field),
          Names.classLiteral(member.boundType(), access.home()));
      field.inner().forEach(inner -> code.add(",\n    $L", describe(inner)));
      code.add(")");
    } else if (member.route() instanceof Member.Outer && field.storage() == Storage.LINK) {
      code.add(
          "$T.outer($S, $L, $L)",
          Names.FIELD,
          member.label(),
          columns.column(field),
          Names.classLiteral(member.type(), access.home()));
    } else {
      code.add(
          "$T.of($S, $T.$L, $L)",
          Names.FIELD,
          member.label(),
          Names.KIND,
          field.storage(),
          columns.column(field));
    }
    if (member.isFinal()) {
      code.add(".finalIn($L)", Names.classLiteral(member.owner(), access.home()));
    }
    return code.add(field.moves() ? ".moves()" : "")
        .add(field.derived() ? ".derived()" : "")
        .add(field.backing() ? ".backing()" : "")
        .build();
  }

  Optional<MethodSpec> track() {
    CodeBlock.Builder body = CodeBlock.builder();
    for (SavedField field : slice.fields()) {
      if (field.storage().isLink() && !field.member().isFinal()) {
        body.add("links.see($L, $L);\n", columns.index(field), access.get(field.member(), object));
      }
    }
    return slice.eachRow(
        "track", body.build(), method -> method.addParameter(Names.LINKS, "links"));
  }

  Optional<MethodSpec> save() {
    CodeBlock.Builder body = CodeBlock.builder();
    UniqueNames locals = new UniqueNames();
    for (SavedField field : slice.fields()) {
      if (field.storage() == Storage.PART) {
        inPart(field, body, locals, this::save);
      } else if (field.storage() != Storage.LINK) {
        body.add(save(field, object));
      }
    }
    if (refs().isEmpty()) {
      return slice.eachRow(
          "save", body.build(), method -> method.addParameter(Names.BUFFERS, "out"));
    }
    return slice
        .eachRow(
            "save",
            body.build(),
            method -> method.addParameter(Names.BUFFERS, "out").addCode("boolean stale = false;\n"))
        .map(
            method ->
                method.toBuilder().addCode("if (stale) saveRefs(objects, count, out);\n").build());
  }

  /** A loop that might store a reference runs a third slower, even while it stores none. */
  Optional<MethodSpec> saveRefs() {
    CodeBlock.Builder body = CodeBlock.builder();
    for (SavedField field : refs()) {
      body.add("out.keep($L, $L);\n", columns.index(field), access.get(field.member(), object));
    }
    return slice.eachRow(
        "saveRefs", body.build(), method -> method.addParameter(Names.BUFFERS, "out"));
  }

  private List<SavedField> refs() {
    return slice.fields().stream()
        .filter(field -> !field.storage().isPrimitive() && !field.storage().isLink())
        .toList();
  }

  private CodeBlock save(SavedField field, Holder holder) {
    CodeBlock value = access.get(field.member(), holder);
    return field.storage().isPrimitive()
        ? CodeBlock.of(
            "$L = $L;\n", columns.cell("out", field), Columns.stored(field.member(), value))
        : CodeBlock.of("stale |= differ($L, $L);\n", columns.cell("out", field), value);
  }

  Optional<MethodSpec> restore() {
    CodeBlock.Builder body = CodeBlock.builder();
    UniqueNames locals = new UniqueNames();
    for (SavedField field : slice.fields()) {
      if (!field.member().isFinal()) {
        body.add(restore(field, object));
      }
      if (field.storage() == Storage.PART) {
        inPart(field, body, locals, this::restore);
      }
    }
    return slice.eachRow(
        "restore",
        slice.thenInvalidate(body, "o"),
        method -> method.addParameter(Names.BUFFERS, "in").addParameter(Names.OBJECTS, "links"));
  }

  private CodeBlock restore(SavedField field, Holder holder) {
    Member member = field.member();
    if (field.storage().isPrimitive()) {
      return access.set(member, holder, Columns.loaded(member, columns.cell("in", field)));
    }
    String saved =
        field.storage().isLink()
            ? "links[" + columns.index(field) + "]"
            : columns.cell("in", field);
    return access.setIfOther(member, holder, CodeBlock.of("$L", saved));
  }

  private void inPart(
      SavedField field,
      CodeBlock.Builder body,
      UniqueNames locals,
      BiFunction<SavedField, Holder, CodeBlock> statement) {
    Holder part =
        new Holder(locals.next(field.member().name() + "Part"), field.member().boundType());
    body.add(access.declare(part, field.member(), object))
        .beginControlFlow("if ($L != null)", part.variable());
    field.inner().forEach(inner -> body.add(statement.apply(inner, part)));
    body.endControlFlow();
  }

  Optional<MethodSpec> link() {
    MethodSpec.Builder method =
        Slice.override("link")
            .returns(Names.OBJECT)
            .addParameter(Names.OBJECT, "object")
            .addParameter(int.class, "column");
    List<SavedField> links =
        slice.fields().stream().filter(field -> field.storage().isLink()).toList();
    method.addCode(slice.declare("o", "object")).beginControlFlow("switch (column)");
    links.forEach(
        field ->
            method.addCode(
                "case $L: return $L;\n",
                columns.column(field),
                access.get(field.member(), object)));
    method.addCode("default: return super.link(object, column);\n").endControlFlow();
    return links.isEmpty() ? Optional.empty() : Optional.of(method.build());
  }
}
