package dev.midtick.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.midtick.processor.model.Curve;
import dev.midtick.processor.model.Piece;
import java.math.BigDecimal;
import java.math.MathContext;
import javax.lang.model.type.TypeKind;

/** Writes the model's curves as calls, and as the runtime's {@code Curve} objects. */
final class Curves {
  private Curves() {}

  /** Returns the blend of two numbers, with the type of {@code piece}. */
  static CodeBlock blend(Piece piece, CodeBlock from, CodeBlock to, Access access) {
    Curve curve = piece.curve();
    TypeKind kind = piece.member().type().element();
    boolean isNarrow = kind != TypeKind.FLOAT && kind != TypeKind.DOUBLE && kind != TypeKind.LONG;
    CodeBlock start = isNarrow ? CodeBlock.of("(long) $L", from) : from;
    CodeBlock call =
        switch (curve.style()) {
          case LINEAR -> CodeBlock.of("$T.linear($L, $L, alpha)", Names.LERP, start, to);
          case DEGREES, RADIANS ->
              CodeBlock.of("$T.angle($L, $L, alpha, $L)", Names.LERP, start, to, period(curve));
          case WRAP ->
              CodeBlock.of("$T.wrap($L, $L, alpha, $L)", Names.LERP, start, to, period(curve));
          case ARGB -> CodeBlock.of("$T.argb($L, $L, alpha)", Names.LERP, from, to);
          case COMMON_BITS, CUSTOM ->
              CodeBlock.of("$L.blend($L, $L, alpha)", object(piece, access), start, to);
        };
    return isNarrow && curve.style() != Curve.Style.ARGB
        ? CodeBlock.of("($T) $L", Names.primitive(kind), call)
        : call;
  }

  /** Returns the length of the circle that a curve goes round, or 0. */
  static CodeBlock period(Curve curve) {
    return switch (curve.style()) {
      case DEGREES, RADIANS -> CodeBlock.of("$T.$L", Names.LERP, curve.style());
      case WRAP -> literal(curve.period());
      case LINEAR, ARGB, COMMON_BITS, CUSTOM -> CodeBlock.of("0");
    };
  }

  /** Writes a number the same way on every JDK, which {@code Double.toString} does not. */
  static CodeBlock literal(double number) {
    String text =
        new BigDecimal(number).round(new MathContext(17)).stripTrailingZeros().toPlainString();
    return CodeBlock.of("$L", text.contains(".") ? text : text + ".0");
  }

  /** Returns the runtime's curve for a number or an array. */
  static CodeBlock object(Piece piece, Access access) {
    Curve curve = piece.curve();
    if (curve.style() == Curve.Style.LINEAR
        || curve.style() == Curve.Style.ARGB
        || curve.style() == Curve.Style.COMMON_BITS) {
      return CodeBlock.of("$T.$L", Names.CURVE, curve.style());
    }
    return CodeBlock.of(
        "$L",
        access.constant(curve, piece.member().name() + "Curve", Names.CURVE, () -> create(curve)));
  }

  private static CodeBlock create(Curve curve) {
    Curve.UserFunction function = curve.function();
    if (function == null) {
      return CodeBlock.of(
          "$T.$L($L)",
          Names.CURVE,
          curve.style() == Curve.Style.WRAP ? "wrap" : "angle",
          period(curve));
    }
    TypeKind kind = function.type().element();
    return CodeBlock.of(
        "$T.$L($L)",
        Names.CURVE,
        kind == TypeKind.FLOAT || kind == TypeKind.DOUBLE ? "real" : "whole",
        lambda(function, CodeBlock.of("($T) ", Names.primitive(kind))));
  }

  /** Returns the runtime's mixer for an immutable object. */
  static CodeBlock mixer(Piece piece, Access access) {
    Curve.UserFunction function = piece.curve().function();
    if (function == null) {
      return CodeBlock.of("null");
    }
    CodeBlock cast = CodeBlock.of("($T) ", Names.erased(function.type()));
    return CodeBlock.of(
        "$L",
        access.constant(
            function,
            piece.member().name() + "Mixer",
            Names.POSE_COLUMN.nestedClass("Mixer"),
            () -> lambda(function, cast)));
  }

  private static CodeBlock lambda(Curve.UserFunction function, CodeBlock cast) {
    return CodeBlock.of(
        "(a, b, alpha) -> $T.$L($La, $Lb, alpha)",
        Names.erased(function.owner()),
        function.name(),
        cast,
        cast);
  }
}
