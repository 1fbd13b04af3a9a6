package dev.midtick.processor.emit;

import dev.midtick.processor.model.Curve;
import dev.midtick.processor.model.Piece;
import java.math.BigDecimal;
import java.math.MathContext;
import javax.lang.model.type.TypeKind;

/** Writes the model's curves as calls, and as the runtime's {@code Curve} objects. */
final class Curves {
  private static final int LONGEST_PLAIN_NUMBER = 24;

  private final Code code;
  private final Constants constants;

  Curves(Slice slice) {
    code = slice.code();
    constants = slice.constants();
  }

  /** Returns the blend of two numbers, with the type of {@code piece}. */
  String blend(Piece piece, String from, String to) {
    Curve curve = piece.curve();
    TypeKind kind = piece.member().type().element();
    boolean isNarrow = kind != TypeKind.FLOAT && kind != TypeKind.DOUBLE && kind != TypeKind.LONG;
    String start = isNarrow ? code.format("(long) #", from) : from;
    String call =
        switch (curve.style()) {
          case LINEAR -> code.format("$Lerp.linear(#, #, @alpha)", start, to);
          case DEGREES, RADIANS ->
              code.format("$Lerp.angle(#, #, @alpha, #)", start, to, period(curve));
          case SCALE -> code.format("$Lerp.scale(#, #, @alpha)", start, to);
          case WRAP -> code.format("$Lerp.wrap(#, #, @alpha, #)", start, to, range(curve));
          case ARGB -> code.format("$Lerp.argb(#, #, @alpha)", from, to);
          case PROMISES, CUSTOM -> code.format("#.blend(#, #, @alpha)", object(piece), start, to);
        };
    return isNarrow && curve.style() != Curve.Style.ARGB
        ? code.format("(#) #", Imports.primitive(kind), call)
        : call;
  }

  /** Returns the length of the circle that a curve goes round, or 0. */
  String period(Curve curve) {
    return switch (curve.style()) {
      case DEGREES, RADIANS -> code.format("$Lerp.#", curve.style());
      case WRAP -> literal(curve.period());
      case LINEAR, SCALE, ARGB, PROMISES, CUSTOM -> "0";
    };
  }

  private static String range(Curve curve) {
    return literal(curve.period()) + ", " + literal(curve.start());
  }

  /** Writes a number the same way on every JDK, which {@code Double.toString} does not. */
  static String literal(double number) {
    BigDecimal rounded;
    int digits = 0;
    do {
      rounded = new BigDecimal(number).round(new MathContext(++digits));
    } while (Double.parseDouble(rounded.toString()) != number);
    String plain = rounded.toPlainString();
    if (plain.length() > LONGEST_PLAIN_NUMBER) {
      return rounded.toString();
    }
    return plain.contains(".") ? plain : plain + ".0";
  }

  /** Returns the runtime's curve for a number or an array. */
  String object(Piece piece) {
    Curve curve = piece.curve();
    if (curve.stride() == 0 && isBuiltIn(curve)) {
      return create(curve);
    }
    String name = Identifiers.constant(piece.member().name(), "_CURVE");
    String runs =
        curve.stride() == 0
            ? ""
            : code.format(".inRuns(#, #)", curve.stride(), literal(curve.snapAbove()));
    return constants.declare(curve, name, code.format("$Curve"), () -> create(curve) + runs);
  }

  private static boolean isBuiltIn(Curve curve) {
    return switch (curve.style()) {
      case LINEAR, SCALE, ARGB, PROMISES -> true;
      case DEGREES, RADIANS, WRAP, CUSTOM -> false;
    };
  }

  private String create(Curve curve) {
    Curve.UserFunction function = curve.function();
    if (isBuiltIn(curve)) {
      return code.format("$Curve.#", curve.style());
    } else if (curve.style() == Curve.Style.WRAP) {
      return code.format("$Curve.wrap(#)", range(curve));
    } else if (function == null) {
      return code.format("$Curve.angle(#)", period(curve));
    }
    TypeKind kind = function.type().element();
    String form = kind == TypeKind.FLOAT || kind == TypeKind.DOUBLE ? "real" : "whole";
    return code.format("$Curve.#(#)", form, lambda(function, form));
  }

  /** Returns the runtime's mixer for an immutable object. */
  String mixer(Piece piece) {
    Curve.UserFunction function = piece.curve().function();
    return function == null
        ? "null"
        : constants.declare(
            function,
            Identifiers.constant(piece.member().name(), "_MIXER"),
            code.format("$PoseColumn.Mixer"),
            () -> lambda(function, "value"));
  }

  /** Returns the function, through the method {@code form} of a handle if it cannot be named. */
  private String lambda(Curve.UserFunction function, String form) {
    Imports imports = code.imports();
    if (!function.isDirectFrom(imports.home())) {
      return code.format(
          "$Handles.blendFunction(#, #, #, #)::#",
          imports.lookup(),
          imports.classLiteral(function.owner()),
          Code.quote(function.name()),
          imports.classLiteral(function.type()),
          form);
    }
    String type = imports.erased(function.type());
    return code.format(
        "(@from, @to, @alpha) -> #.#((#) @from, (#) @to, @alpha)",
        imports.erased(function.owner()),
        function.name(),
        type,
        type);
  }
}
