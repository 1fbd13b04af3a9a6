package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.library.LibraryType.Use;
import dev.midtick.processor.model.Curve;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code @Interpolate} says.
 *
 * @param as the name of its {@code value}
 * @param using the class of the user's function, or null
 */
record BlendOptions(
    String as,
    double snapAbove,
    int stride,
    double wrap,
    double wrapFrom,
    @Nullable TypeElement using) {
  static BlendOptions of(Slot slot) {
    Annotations.Values values = Annotations.find(slot.site(), Annotations.INTERPOLATE);
    if (values == null) {
      String as =
          Stream.of(Use.DEGREES, Use.RADIANS, Use.SCALE)
              .filter(slot::has)
              .map(Use::name)
              .findFirst()
              .orElse("LINEAR");
      return new BlendOptions(as, Double.POSITIVE_INFINITY, 0, 0, 0, null);
    }
    return new BlendOptions(
        values.constant("value", "LINEAR"),
        values.number("snapAbove", Double.POSITIVE_INFINITY),
        (int) values.number("stride", 0),
        values.number("wrap", 0),
        values.number("wrapFrom", 0),
        Mirrors.classOf(values.written().get("using")));
  }

  boolean isLinear() {
    return as.equals("LINEAR") && wrap == 0 && using == null;
  }

  boolean isRotation() {
    return as.equals("QUATERNION");
  }

  boolean isColour() {
    return as.equals("ARGB");
  }

  /** Returns the curve for a number, when there is no user's function. */
  Curve curve() {
    if (wrap > 0) {
      return Curve.wrap(wrap, wrapFrom);
    }
    return isRotation() ? Curve.LINEAR : Curve.of(Curve.Style.valueOf(as));
  }

  /** Returns what is wrong with the options whatever field they are on. */
  Optional<Problem> check(Element site) {
    if (!(snapAbove > 0)) {
      return problem(
          site,
          "snapAbove is " + snapAbove,
          "Give the longest distance that one tick can move it, above 0.");
    } else if (!(wrap >= 0) || Double.isInfinite(wrap)) {
      return problem(
          site,
          "wrap is " + wrap,
          "Give the width of the range that the value wraps round, above 0.");
    } else if (!Double.isFinite(wrapFrom) || (wrapFrom != 0 && wrap == 0)) {
      return problem(
          site,
          "wrapFrom is " + wrapFrom + (wrap == 0 ? ", but there is no wrap" : ""),
          "Give the start of the range in wrapFrom and its width in wrap: -180 and 360, say.");
    } else if (stride < 0 || (stride > 0 && Double.isInfinite(snapAbove))) {
      return problem(
          site,
          "stride is " + stride + (stride < 0 ? "" : ", but there is no snapAbove"),
          "Give the number of elements that snap together in stride, and how far they may move in"
              + " snapAbove.");
    } else if (as.equals("SCALE") && wrap > 0) {
      return problem(site, "a SCALE does not wrap", "Remove one of the two.");
    } else if (using != null && (wrap > 0 || !as.equals("LINEAR"))) {
      return problem(site, "using replaces " + (wrap > 0 ? "wrap" : as), "Remove one of the two.");
    } else if ((isRotation() || isColour()) && (wrap > 0 || Double.isFinite(snapAbove))) {
      return problem(
          site, as + " has no distance to wrap or to snap above", "Remove wrap and snapAbove.");
    }
    return Optional.empty();
  }

  static Optional<Problem> problem(Element site, String cause, String fix) {
    return Optional.of(Problem.at(site, Message.BAD_BLEND_OPTION, cause, fix));
  }
}
