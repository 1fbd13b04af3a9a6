package dev.midtick.processor.library;

import static dev.midtick.processor.library.LibraryType.QUATERNION;
import static dev.midtick.processor.library.LibraryType.STATE;

import dev.midtick.processor.library.LibraryType.Use;

/** JOML. Its read-only interfaces need no row: a field of one may hold the classes below. */
final class JomlTypes {
  private static final String JOML = "org.joml";

  private JomlTypes() {}

  static void addTo(Libraries.Rows rows) {
    rows.add(
        JOML,
        STATE,
        "Vector2f Vector3f Vector4f Vector2d Vector3d Vector4d Vector2i Vector3i Vector4i Vector2L Vector3L Vector4L"
            + " Matrix2f Matrix2d Matrix3f Matrix3d Matrix3x2f Matrix3x2d FrustumIntersection");
    rows.add(JOML, QUATERNION, "Quaternionf Quaterniond");
    rows.add(JOML, STATE.with(Use.RADIANS, "angle"), "AxisAngle4f AxisAngle4d");
    // The flags say what is known of the numbers, which depends on how they were arrived at.
    rows.add(
        JOML,
        STATE.with(Use.DERIVED, "properties").with(Use.PROMISES, "properties"),
        "Matrix4f Matrix4d Matrix4x3f Matrix4x3d");
  }
}
