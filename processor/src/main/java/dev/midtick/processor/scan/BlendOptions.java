package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.library.LibraryType.Use;
import dev.midtick.processor.model.Curve;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code @Interpolate} says.
 *
 * @param as the name of its {@code value}
 * @param using the class of the user's function, or null
 */
record BlendOptions(String as, double snapAbove, double wrap, @Nullable TypeElement using) {
  static BlendOptions of(Slot slot) {
    Annotations.Values values = Annotations.find(slot.site(), Annotations.INTERPOLATE);
    if (values == null) {
      String as = slot.has(Use.DEGREES) ? "DEGREES" : slot.has(Use.RADIANS) ? "RADIANS" : "LINEAR";
      return new BlendOptions(as, Double.POSITIVE_INFINITY, 0, null);
    }
    return new BlendOptions(
        values.constant("value", "LINEAR"),
        values.number("snapAbove", Double.POSITIVE_INFINITY),
        values.number("wrap", 0),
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
      return new Curve(Curve.Style.WRAP, wrap, null);
    }
    return isRotation() ? Curve.LINEAR : new Curve(Curve.Style.valueOf(as), 0, null);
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
