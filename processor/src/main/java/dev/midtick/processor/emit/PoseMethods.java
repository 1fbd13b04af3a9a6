package dev.midtick.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.midtick.processor.model.BlendedField;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.Piece;
import dev.midtick.processor.model.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes the methods that move one class's blended fields to and from a pose, for the loop. */
final class PoseMethods {
  private final Slice slice;
  private final Access access;
  private final Columns columns;

  PoseMethods(Slice slice) {
    this.slice = slice;
    access = slice.access();
    columns = slice.pose();
  }

  Optional<MethodSpec> blends() {
    CodeBlock list =
        slice.blends().stream()
            .map(blend -> CodeBlock.of("\n    $L", describe(blend)))
            .collect(CodeBlock.joining(","));
    return slice.blends().isEmpty()
        ? Optional.empty()
        : Optional.of(
            Slice.override("blends")
                .returns(ParameterizedTypeName.get(ClassName.get(List.class), Names.BLEND))
                .addCode("return $T.asList($L);\n", Arrays.class, list)
                .build());
  }

  private CodeBlock describe(BlendedField blend) {
    CodeBlock lanes = lanes(blend.piece()).collect(CodeBlock.joining(",$W"));
    CodeBlock field =
        CodeBlock.of(
            "$T.$L($S, $L)",
            Names.BLEND,
            blend.isGeneration() ? "generation" : "field",
            blend.piece().member().label(),
            lanes);
    return Double.isFinite(blend.snapAbove())
        ? CodeBlock.of("$L.snappingAbove($L)", field, Curves.literal(blend.snapAbove()))
        : field;
  }

  private Stream<CodeBlock> lanes(Piece piece) {
    int column = columns.column(piece);
    CodeBlock holder = CodeBlock.of("$T.holder($L)", Names.POSE_COLUMN, column);
    if (piece.isRotation()) {
      Piece first = piece.inner().get(0);
      return Stream.of(
          holder,
          CodeBlock.of(
              "$T.rotation($T.$L, $L)",
              Names.POSE_COLUMN,
              Names.KIND,
              Columns.storageOf(first),
              columns.column(first)));
    }
    return switch (piece.role()) {
      case NUMBER ->
          Stream.of(
              CodeBlock.of(
                  "$T.number($T.$L, $L, $L)",
                  Names.POSE_COLUMN,
                  Names.KIND,
                  Columns.storageOf(piece),
                  column,
                  Curves.object(piece, access)));
      case ARRAY ->
          Stream.of(
              holder,
              CodeBlock.of(
                  "$T.array($L, $L)", Names.POSE_COLUMN, column + 1, Curves.object(piece, access)));
      case VALUE ->
          Stream.of(
              CodeBlock.of(
                  "$T.value($L, $L)", Names.POSE_COLUMN, column, Curves.mixer(piece, access)));
      case VECTOR, RECORD ->
          Stream.concat(Stream.of(holder), piece.inner().stream().flatMap(this::lanes));
    };
  }

  Optional<MethodSpec> readPose() {
    CodeBlock.Builder body = CodeBlock.builder();
    UniqueNames locals = new UniqueNames();
    slice.blends().forEach(blend -> read(blend.piece(), slice.holder("o"), body, locals));
    return slice.eachRow(
        "readPose", body.build(), method -> method.addParameter(Names.BUFFERS, "out"));
  }

  private void read(Piece piece, Holder holder, CodeBlock.Builder body, UniqueNames locals) {
    Member member = piece.member();
    CodeBlock value = access.get(member, holder);
    if (piece.role() == Piece.Role.NUMBER) {
      body.add("$L = $L;\n", columns.cell("out", piece), Columns.stored(member, value));
    } else if (piece.inner().isEmpty()) {
      body.add("out.keep($L, $L);\n", columns.index(piece), value);
      if (piece.role() == Piece.Role.ARRAY) {
        String copy = columns.index(piece, 1);
        body.add(
            "out.keep($L, $T.copy($L, out.refs[$L]));\n", copy, Names.NUMBER_ARRAYS, value, copy);
      }
    } else {
      Holder part = new Holder(locals.next(member.name() + "Part"), member.boundType());
      body.add(access.declare(part, member, holder))
          .add("out.keep($L, $L);\n", columns.index(piece), part.variable())
          .beginControlFlow("if ($L != null)", part.variable());
      piece.inner().forEach(inner -> read(inner, part, body, locals));
      body.endControlFlow();
    }
  }

  Optional<MethodSpec> writePose() {
    CodeBlock.Builder body = CodeBlock.builder();
    UniqueNames locals = new UniqueNames();
    slice.blends().stream()
        .filter(blend -> !blend.isGeneration())
        .forEach(blend -> write(blend.piece(), slice.holder("o"), body, locals));
    return slice.eachRow(
        "writePose",
        slice.thenInvalidate(body, "o"),
        method -> method.addParameter(Names.BUFFERS, "in").addParameter(boolean.class, "exact"));
  }

  private void write(Piece piece, Holder holder, CodeBlock.Builder body, UniqueNames locals) {
    Member member = piece.member();
    if (piece.role() == Piece.Role.NUMBER) {
      body.add(access.set(member, holder, value(piece, body, locals)));
      return;
    } else if (piece.role() == Piece.Role.VALUE || piece.role() == Piece.Role.RECORD) {
      body.add(access.setIfOther(member, holder, value(piece, body, locals)));
      return;
    }
    String read = columns.cell("in", piece);
    if (!member.isFinal()) {
      body.add(
          "if (exact && differ($L, $L)) $L",
          access.get(member, holder),
          read,
          access.set(member, holder, CodeBlock.of("$L", read)));
    }
    if (piece.role() == Piece.Role.ARRAY) {
      body.add(
          "$T.write(in.refs[$L], $L);\n",
          Names.NUMBER_ARRAYS,
          columns.index(piece, 1),
          access.get(member, holder));
      return;
    }
    Holder part = new Holder(locals.next(member.name() + "Part"), member.boundType());
    body.add(access.declare(part, member, holder))
        .beginControlFlow("if ($L != null && $L != null)", part.variable(), read);
    piece.inner().forEach(inner -> write(inner, part, body, locals));
    body.endControlFlow();
  }

  /** Returns the pose's value of a piece. A record is the one that was read unless it has moved. */
  private CodeBlock value(Piece piece, CodeBlock.Builder body, UniqueNames locals) {
    Member member = piece.member();
    String cell = columns.cell("in", piece);
    if (piece.role() != Piece.Role.RECORD) {
      return piece.role() == Piece.Role.NUMBER
          ? Columns.loaded(member, cell)
          : CodeBlock.of("$L", cell);
    }
    Holder record = new Holder(locals.next(member.name() + "Part"), member.boundType());
    body.add(access.declare(record, CodeBlock.of("$L", cell), true))
        .beginControlFlow("if ($L != null)", record.variable());
    List<CodeBlock> components = new ArrayList<>();
    List<CodeBlock> moved = new ArrayList<>();
    for (Piece inner : piece.inner()) {
      CodeBlock component = value(inner, body, locals);
      components.add(component);
      moved.add(
          CopyMethods.differ(
              inner.role() == Piece.Role.NUMBER ? Columns.storageOf(inner) : Storage.LINK,
              access.get(inner.member(), record),
              component));
    }
    CodeBlock rebuilt =
        access.construct(
            member.boundType(), Objects.requireNonNull(piece.constructor()), null, components);
    body.beginControlFlow("if ($L)", CodeBlock.join(moved, "$W|| "))
        .add("$L = cast($L);\n", record.variable(), rebuilt)
        .endControlFlow()
        .endControlFlow();
    return CodeBlock.of("$L", record.variable());
  }
}
