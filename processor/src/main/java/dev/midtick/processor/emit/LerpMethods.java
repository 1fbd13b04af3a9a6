package dev.midtick.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.midtick.processor.model.BlendedField;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.Piece;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Writes the methods that blend separate objects of one class, for {@code StateOps.lerp}. */
final class LerpMethods {
  private final Slice slice;
  private final Access access;

  /** The variables for one object in each of the two ends. */
  private record Ends(Holder from, Holder to) {}

  LerpMethods(Slice slice) {
    this.slice = slice;
    access = slice.access();
  }

  private Ends ends() {
    return new Ends(slice.holder("from"), slice.holder("to"));
  }

  Optional<MethodSpec> lerp() {
    CodeBlock.Builder body = CodeBlock.builder();
    UniqueNames locals = new UniqueNames();
    slice.blends().stream()
        .filter(blend -> !blend.isGeneration())
        .forEach(blend -> blend(blend.piece(), ends(), slice.holder("out"), body, locals));
    return body.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Slice.override("lerp")
                .addParameter(Names.OBJECTS, "froms")
                .addParameter(Names.OBJECTS, "tos")
                .addParameter(float.class, "alpha")
                .addParameter(Names.OBJECTS, "outs")
                .addParameter(int.class, "first")
                .addParameter(int.class, "end")
                .beginControlFlow("for (int i = first; i < end; i++)")
                .addCode(slice.declare("from", "froms[i]"))
                .addCode(slice.declare("to", "tos[i]"))
                .addCode(slice.declare("out", "outs[i]"))
                .addCode(slice.thenInvalidate(body, "out"))
                .endControlFlow()
                .build());
  }

  private void blend(
      Piece piece, Ends ends, Holder out, CodeBlock.Builder body, UniqueNames locals) {
    Member member = piece.member();
    if (piece.role() == Piece.Role.ARRAY) {
      body.add(
          "$T.blend($L, $L, alpha, $L, $L);\n",
          Names.NUMBER_ARRAYS,
          access.get(member, ends.from),
          access.get(member, ends.to),
          Curves.object(piece, access),
          access.get(member, out));
    } else if (piece.role() == Piece.Role.VECTOR) {
      Ends inside = enter(member, ends, body, locals);
      Holder target = new Holder(locals.next(member.name() + "Out"), member.boundType());
      body.add(access.declare(target, member, out));
      if (piece.isRotation()) {
        List<CodeBlock> components = rotation(piece, inside, body, locals);
        for (int i = 0; i < components.size(); i++) {
          body.add(access.set(piece.inner().get(i).member(), target, components.get(i)));
        }
      } else {
        piece.inner().forEach(inner -> blend(inner, inside, target, body, locals));
      }
      body.endControlFlow();
    } else {
      body.add(access.set(member, out, value(piece, ends, body, locals)));
    }
  }

  /** Returns the blend of a number, a record or an immutable object. */
  private CodeBlock value(Piece piece, Ends ends, CodeBlock.Builder body, UniqueNames locals) {
    Member member = piece.member();
    CodeBlock from = access.get(member, ends.from);
    CodeBlock to = access.get(member, ends.to);
    if (piece.role() == Piece.Role.NUMBER) {
      return Curves.blend(piece, from, to, access);
    } else if (piece.role() == Piece.Role.VALUE) {
      return CodeBlock.of(
          "$T.mix($L, $L, $L, alpha)",
          Names.POSE_COLUMN.nestedClass("Mixer"),
          Curves.mixer(piece, access),
          from,
          to);
    }
    String result = locals.next(member.name() + "Out");
    body.add("$T $L = $L;\n", Names.OBJECT, result, to);
    Ends inside = enter(member, ends, body, locals);
    List<CodeBlock> components =
        piece.isRotation()
            ? rotation(piece, inside, body, locals)
            : piece.inner().stream().map(inner -> value(inner, inside, body, locals)).toList();
    CodeBlock rebuilt =
        access.construct(
            member.boundType(), Objects.requireNonNull(piece.constructor()), null, components);
    body.add(
            "if ($L != $L) $L = $L;\n",
            inside.from.variable(),
            inside.to.variable(),
            result,
            rebuilt)
        .endControlFlow();
    return CodeBlock.of("$L", result);
  }

  /** Opens a block in which the object in a field is there at both ends. */
  private Ends enter(Member member, Ends ends, CodeBlock.Builder body, UniqueNames locals) {
    Ends inside =
        new Ends(
            new Holder(locals.next(member.name() + "From"), member.boundType()),
            new Holder(locals.next(member.name() + "To"), member.boundType()));
    body.add(access.declare(inside.from, member, ends.from))
        .add(access.declare(inside.to, member, ends.to))
        .beginControlFlow(
            "if ($L != null && $L != null)", inside.from.variable(), inside.to.variable());
    return inside;
  }

  private List<CodeBlock> rotation(
      Piece piece, Ends ends, CodeBlock.Builder body, UniqueNames locals) {
    String name = piece.member().name();
    String dot = locals.next(name + "Dot");
    String fromWeight = locals.next(name + "FromWeight");
    String toWeight = locals.next(name + "ToWeight");
    CodeBlock products =
        piece.inner().stream()
            .map(
                inner ->
                    CodeBlock.of(
                        "(double) $L * $L",
                        access.get(inner.member(), ends.from),
                        access.get(inner.member(), ends.to)))
            .collect(CodeBlock.joining("$W+ "));
    CodeBlock still =
        piece.inner().stream()
            .map(
                inner ->
                    CodeBlock.of(
                        "$L == $L",
                        access.get(inner.member(), ends.from),
                        access.get(inner.member(), ends.to)))
            .collect(CodeBlock.joining("$W&& "));
    String share = locals.next(name + "Alpha");
    body.add("double $L = $L;\n", dot, products)
        .add("float $L = $L ? 1 : alpha;\n", share, still)
        .add("double $L = $T.arcWeight($L, $L, false);\n", fromWeight, Names.LERP, dot, share)
        .add("double $L = $T.arcWeight($L, $L, true);\n", toWeight, Names.LERP, dot, share);
    return piece.inner().stream()
        .map(Piece::member)
        .map(
            inner ->
                CodeBlock.of(
                    "($T) $T.weigh($L, $L, $L, $L)",
                    Names.erased(inner.type()),
                    Names.LERP,
                    access.get(inner, ends.from),
                    access.get(inner, ends.to),
                    fromWeight,
                    toWeight))
        .toList();
  }

  Optional<MethodSpec> renewed() {
    List<CodeBlock> tests =
        slice.blends().stream()
            .filter(BlendedField::isGeneration)
            .map(BlendedField::piece)
            .map(
                piece ->
                    CopyMethods.differ(
                        Columns.storageOf(piece),
                        access.get(piece.member(), ends().from),
                        access.get(piece.member(), ends().to)))
            .toList();
    return tests.isEmpty()
        ? Optional.empty()
        : Optional.of(
            CopyMethods.comparison(
                slice,
                "renewed",
                TypeName.BOOLEAN,
                CodeBlock.of("return $L;\n", CodeBlock.join(tests, "$W|| "))));
  }

  Optional<MethodSpec> jumped() {
    CodeBlock.Builder body = CodeBlock.builder();
    UniqueNames locals = new UniqueNames();
    for (BlendedField blend : slice.blends()) {
      if (Double.isFinite(blend.snapAbove())) {
        String sum = locals.next(blend.piece().member().name() + "Step");
        body.add("double $L = 0;\n", sum);
        addSteps(blend.piece(), ends(), sum, body, locals);
        CodeBlock limit = Curves.literal(blend.snapAbove());
        body.add("if ($L > $L * $L) return true;\n", sum, limit, limit);
      }
    }
    return body.isEmpty()
        ? Optional.empty()
        : Optional.of(
            CopyMethods.comparison(
                slice, "jumped", TypeName.BOOLEAN, body.add("return false;\n").build()));
  }

  private void addSteps(
      Piece piece, Ends ends, String sum, CodeBlock.Builder body, UniqueNames locals) {
    Member member = piece.member();
    if (piece.role() == Piece.Role.NUMBER || piece.role() == Piece.Role.ARRAY) {
      ClassName helper = piece.role() == Piece.Role.NUMBER ? Names.LERP : Names.NUMBER_ARRAYS;
      body.add(
          "$L += $T.squaredStep($L, $L, $L);\n",
          sum,
          helper,
          access.get(member, ends.from),
          access.get(member, ends.to),
          Curves.period(piece.curve()));
    } else if (!piece.inner().isEmpty() && !piece.isRotation()) {
      Ends inside = enter(member, ends, body, locals);
      piece.inner().forEach(inner -> addSteps(inner, inside, sum, body, locals));
      body.endControlFlow();
    }
  }
}
