package dev.midtick.internal.type.jdk;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.internal.type.ProvisionalRules;

/** AWT's geometry. The fields are listed, since a compiler may hide a JDK class's private ones. */
@LibraryRules(
    type = {"java.awt.Point", "java.awt.geom.Point2D.Float", "java.awt.geom.Point2D.Double"},
    only = {"x", "y"})
@LibraryRules(
    type = "java.awt.Dimension",
    only = {"width", "height"})
@LibraryRules(
    type = "java.awt.Insets",
    only = {"top", "left", "bottom", "right"})
@LibraryRules(
    type = "java.awt.Polygon",
    only = {"npoints", "xpoints", "ypoints"},
    afterWrite = "invalidate")
@LibraryRules(
    type = {
      "java.awt.Rectangle",
      "java.awt.geom.Rectangle2D.Float",
      "java.awt.geom.Rectangle2D.Double",
      "java.awt.geom.Ellipse2D.Float",
      "java.awt.geom.Ellipse2D.Double"
    },
    only = {"x", "y", "width", "height"})
@LibraryRules(
    type = {"java.awt.geom.RoundRectangle2D.Float", "java.awt.geom.RoundRectangle2D.Double"},
    only = {"x", "y", "width", "height", "arcwidth", "archeight"})
@LibraryRules(
    type = {"java.awt.geom.Line2D.Float", "java.awt.geom.Line2D.Double"},
    only = {"x1", "y1", "x2", "y2"})
@LibraryRules(
    type = {"java.awt.geom.QuadCurve2D.Float", "java.awt.geom.QuadCurve2D.Double"},
    only = {"x1", "y1", "ctrlx", "ctrly", "x2", "y2"})
@LibraryRules(
    type = {"java.awt.geom.CubicCurve2D.Float", "java.awt.geom.CubicCurve2D.Double"},
    only = {"x1", "y1", "ctrlx1", "ctrly1", "ctrlx2", "ctrly2", "x2", "y2"})
@LibraryRules(
    type = {
      "java.awt.geom.AffineTransform",
      "java.awt.geom.Point2D",
      "java.awt.geom.Dimension2D",
      "java.awt.geom.RectangularShape",
      "java.awt.geom.Rectangle2D",
      "java.awt.geom.Ellipse2D",
      "java.awt.geom.RoundRectangle2D",
      "java.awt.geom.Line2D",
      "java.awt.geom.QuadCurve2D",
      "java.awt.geom.CubicCurve2D"
    })
@ProvisionalRules(
    type = "java.awt.geom.AffineTransform",
    closedFields = {"m00", "m10", "m01", "m11", "m02", "m12"},
    getters = {
      "getScaleX",
      "getShearY",
      "getShearX",
      "getScaleY",
      "getTranslateX",
      "getTranslateY"
    },
    setter = "setTransform")
@ProvisionalRules(
    type = "java.awt.Component",
    closedFields = {"x", "y"},
    getters = {"getX", "getY"},
    setter = "setLocation")
@ProvisionalRules(
    type = "java.awt.Component",
    closedFields = {"width", "height"},
    getters = {"getWidth", "getHeight"},
    setter = "setSize")
final class AwtRules {

  private AwtRules() {}
}
