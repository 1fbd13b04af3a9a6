package dev.midtick.processor.library;

import static dev.midtick.processor.library.LibraryType.STATE;

import dev.midtick.processor.library.LibraryType.Use;
import dev.midtick.processor.model.Member;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** AWT's geometry. The fields are listed, since a compiler may hide a JDK class's private ones. */
public final class AwtTypes {
  /** The class whose position is reached through {@link #componentRoute}. */
  public static final String COMPONENT = "java.awt.Component";

  /** The class whose six numbers are reached through {@link #transformRoutes}. */
  public static final String TRANSFORM = "java.awt.geom.AffineTransform";

  private static final String[] BOX = {"x", "y", "width", "height"};

  private AwtTypes() {}

  static void addTo(Libraries.Rows rows) {
    rows.add(
        "java.awt",
        STATE.with(Use.ONLY, "x", "y"),
        "Point",
        "geom.Point2D.Float",
        "geom.Point2D.Double");
    rows.add("java.awt", STATE.with(Use.ONLY, "width", "height"), "Dimension");
    rows.add("java.awt", STATE.with(Use.ONLY, "top", "left", "bottom", "right"), "Insets");
    rows.add(
        "java.awt",
        STATE.with(Use.ONLY, "npoints", "xpoints", "ypoints").with(Use.INVALIDATOR, "invalidate"),
        "Polygon");
    rows.add("java.awt", STATE.with(Use.ONLY, BOX), "Rectangle");
    String geom = "java.awt.geom";
    rows.add(geom, STATE, "AffineTransform");
    rows.add(
        geom,
        STATE.with(Use.ONLY, BOX),
        "Rectangle2D.Float",
        "Rectangle2D.Double",
        "Ellipse2D.Float",
        "Ellipse2D.Double");
    rows.add(
        geom,
        STATE.with(Use.ONLY, "x", "y", "width", "height", "arcwidth", "archeight"),
        "RoundRectangle2D.Float",
        "RoundRectangle2D.Double");
    rows.add(geom, STATE.with(Use.ONLY, "x1", "y1", "x2", "y2"), "Line2D.Float", "Line2D.Double");
    rows.add(
        geom,
        STATE.with(Use.ONLY, "x1", "y1", "ctrlx", "ctrly", "x2", "y2"),
        "QuadCurve2D.Float",
        "QuadCurve2D.Double");
    rows.add(
        geom,
        STATE.with(Use.ONLY, "x1", "y1", "ctrlx1", "ctrly1", "ctrlx2", "ctrly2", "x2", "y2"),
        "CubicCurve2D.Float",
        "CubicCurve2D.Double");
    rows.add(
        geom,
        STATE,
        "Point2D",
        "Dimension2D",
        "RectangularShape",
        "Rectangle2D",
        "Ellipse2D",
        "RoundRectangle2D",
        "Line2D",
        "QuadCurve2D",
        "CubicCurve2D");
  }

  /** Returns the methods for each number of a transform, which the JDK keeps closed. */
  public static Map<String, Member.ByMethods> transformRoutes() {
    List<String> names = List.of("m00", "m10", "m01", "m11", "m02", "m12");
    List<String> getters =
        List.of(
            "getScaleX", "getShearY", "getShearX", "getScaleY", "getTranslateX", "getTranslateY");
    Map<String, Member.ByMethods> routes = new TreeMap<>();
    for (int i = 0; i < names.size(); i++) {
      routes.put(names.get(i), new Member.ByMethods(getters.get(i), "setTransform", getters));
    }
    return routes;
  }

  /** Returns the methods for one of a component's bounds, which the JDK keeps closed; else null. */
  public static Member.@Nullable ByMethods componentRoute(String field) {
    return switch (field) {
      case "x" -> new Member.ByMethods("getX", "setLocation", List.of("getX", "getY"));
      case "y" -> new Member.ByMethods("getY", "setLocation", List.of("getX", "getY"));
      case "width" -> new Member.ByMethods("getWidth", "setSize", List.of("getWidth", "getHeight"));
      case "height" ->
          new Member.ByMethods("getHeight", "setSize", List.of("getWidth", "getHeight"));
      default -> null;
    };
  }
}
