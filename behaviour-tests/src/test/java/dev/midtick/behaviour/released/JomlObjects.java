package dev.midtick.behaviour.released;

import dev.midtick.annotation.GameState;
import org.joml.AxisAngle4f;
import org.joml.FrustumIntersection;
import org.joml.Matrix2f;
import org.joml.Matrix3d;
import org.joml.Matrix3x2f;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector2L;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3i;
import org.joml.Vector4d;

/** The classes of JOML that are saved field by field. */
@GameState(
    include = {
      Vector2f.class,
      Vector3f.class,
      Vector4d.class,
      Vector3i.class,
      Vector2L.class,
      Quaternionf.class,
      Quaterniond.class,
      AxisAngle4f.class,
      Matrix2f.class,
      Matrix3d.class,
      Matrix3x2f.class,
      Matrix4f.class,
      Matrix4d.class,
      Matrix4x3f.class,
      FrustumIntersection.class
    })
final class JomlObjects {
  Object value;

  static void addTo(Fixtures fixtures) {
    Holder<JomlObjects> holder =
        new Holder<>(
            fixtures,
            "JOML",
            new JomlObjectsOps(),
            value -> Fixtures.with(new JomlObjects(), root -> root.value = value),
            root -> root.value);
    holder.add(() -> new Vector2f(1, 2), v -> v.x++);
    holder.add(() -> new Vector3f(1, 2, 3), v -> v.z++);
    holder.add(() -> new Vector4d(1, 2, 3, 4), v -> v.w++);
    holder.add(() -> new Vector3i(1, 2, 3), v -> v.y++);
    holder.add(() -> new Vector2L(1, 2), v -> v.y++);
    holder.add(Quaternionf::new, v -> v.x++);
    holder.add(Quaterniond::new, v -> v.w++);
    holder.add(AxisAngle4f::new, v -> v.angle++);
    holder.add(Matrix2f::new, v -> v.scale(2));
    holder.add(Matrix3d::new, v -> v.scale(2));
    holder.add(Matrix3x2f::new, v -> v.translate(1, 2));
    holder.add(Matrix4f::new, v -> v.translate(1, 2, 3));
    holder.add(Matrix4d::new, v -> v.assume(0));
    holder.add(Matrix4x3f::new, v -> v.translate(1, 2, 3));
    holder.add(FrustumIntersection::new, v -> v.set(new Matrix4f(), false));
  }
}
