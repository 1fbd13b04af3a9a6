package dev.midtick.internal.type.gdx;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.adapter.LibraryRules.As;

/** libGDX's maths. */
@LibraryRules(
    type = {
      "com.badlogic.gdx.math.Vector2",
      "com.badlogic.gdx.math.Vector3",
      "com.badlogic.gdx.math.Vector4",
      "com.badlogic.gdx.math.GridPoint2",
      "com.badlogic.gdx.math.GridPoint3",
      "com.badlogic.gdx.math.Matrix4",
      "com.badlogic.gdx.math.Affine2",
      "com.badlogic.gdx.math.Rectangle",
      "com.badlogic.gdx.math.Circle",
      "com.badlogic.gdx.math.Ellipse",
      "com.badlogic.gdx.math.Plane",
      "com.badlogic.gdx.math.Frustum",
      "com.badlogic.gdx.math.Intersector.MinimumTranslationVector",
      "com.badlogic.gdx.math.collision.BoundingBox",
      "com.badlogic.gdx.math.collision.OrientedBoundingBox",
      "com.badlogic.gdx.math.collision.Ray",
      "com.badlogic.gdx.math.collision.Segment",
      "com.badlogic.gdx.math.collision.Sphere"
    })
@LibraryRules(type = "com.badlogic.gdx.math.Quaternion", as = As.QUATERNION)
@LibraryRules(type = "com.badlogic.gdx.math.Matrix3", ignore = "tmp")
// A curve makes its scratch vectors when it is given points, so a copy needs the source's.
@LibraryRules(
    type = {
      "com.badlogic.gdx.math.Bezier",
      "com.badlogic.gdx.math.BSpline",
      "com.badlogic.gdx.math.CatmullRomSpline"
    },
    derived = {"tmp", "tmp2", "tmp3"})
@LibraryRules(
    type = "com.badlogic.gdx.math.Polygon",
    caches = {"worldVertices", "bounds", "dirty"},
    dirtyFlags = "dirty",
    degrees = "rotation",
    scales = {"scaleX", "scaleY"})
@LibraryRules(
    type = "com.badlogic.gdx.math.Polyline",
    caches = {
      "worldVertices",
      "bounds?",
      "length",
      "scaledLength",
      "dirty",
      "calculateLength",
      "calculateScaledLength"
    },
    dirtyFlags = {"dirty", "calculateLength", "calculateScaledLength"},
    degrees = "rotation",
    scales = {"scaleX", "scaleY"})
@LibraryRules(
    type = "com.badlogic.gdx.math.WindowedMean",
    caches = {"mean", "dirty"},
    dirtyFlags = "dirty")
@LibraryRules(type = "com.badlogic.gdx.math.MathUtils", statics = "random")
@LibraryRules(type = "com.badlogic.gdx.math.Interpolation", as = As.SHARED)
final class GdxMaths {

  private GdxMaths() {}
}
