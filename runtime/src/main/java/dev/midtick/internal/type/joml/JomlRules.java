package dev.midtick.internal.type.joml;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.adapter.LibraryRules.As;

/** JOML. Its read-only interfaces need no rule: a field of one may hold the classes below. */
@LibraryRules(
    type = {
      "org.joml.Vector2f",
      "org.joml.Vector3f",
      "org.joml.Vector4f",
      "org.joml.Vector2d",
      "org.joml.Vector3d",
      "org.joml.Vector4d",
      "org.joml.Vector2i",
      "org.joml.Vector3i",
      "org.joml.Vector4i",
      "org.joml.Vector2L",
      "org.joml.Vector3L",
      "org.joml.Vector4L",
      "org.joml.Matrix2f",
      "org.joml.Matrix2d",
      "org.joml.Matrix3f",
      "org.joml.Matrix3d",
      "org.joml.Matrix3x2f",
      "org.joml.Matrix3x2d",
      "org.joml.FrustumIntersection"
    })
@LibraryRules(
    type = {"org.joml.Quaternionf", "org.joml.Quaterniond"},
    as = As.QUATERNION)
@LibraryRules(
    type = {"org.joml.AxisAngle4f", "org.joml.AxisAngle4d"},
    radians = "angle")
// The flags say what is known of the numbers, which depends on how they were arrived at.
// A blend of two rotations is none, so not even the flags that both ends have hold for it.
@LibraryRules(
    type = {"org.joml.Matrix4f", "org.joml.Matrix4d", "org.joml.Matrix4x3f", "org.joml.Matrix4x3d"},
    derived = "properties",
    promises = "properties")
final class JomlRules {

  private JomlRules() {}
}
