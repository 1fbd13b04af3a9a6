package dev.midtick.behaviour.released;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Line;
import com.jme3.math.LineSegment;
import com.jme3.math.Matrix3f;
import com.jme3.math.Matrix4f;
import com.jme3.math.Plane;
import com.jme3.math.Quaternion;
import com.jme3.math.Ray;
import com.jme3.math.Rectangle;
import com.jme3.math.Ring;
import com.jme3.math.Transform;
import com.jme3.math.Triangle;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import dev.midtick.annotation.GameState;

/** The classes of jME that are saved field by field. */
@GameState(
    include = {
      Vector2f.class,
      Vector3f.class,
      Vector4f.class,
      Quaternion.class,
      Matrix3f.class,
      Matrix4f.class,
      Transform.class,
      ColorRGBA.class,
      Ray.class,
      Plane.class,
      Line.class,
      LineSegment.class,
      Triangle.class,
      Rectangle.class,
      Ring.class,
      BoundingBox.class,
      BoundingSphere.class
    })
final class JmeObjects {
  Object value;

  static void addTo(Fixtures fixtures) {
    Holder<JmeObjects> holder =
        new Holder<>(
            fixtures,
            "jME",
            new JmeObjectsOps(),
            value -> Fixtures.with(new JmeObjects(), root -> root.value = value),
            root -> root.value);
    holder.add(() -> new Vector2f(1, 2), v -> v.x++);
    holder.add(() -> new Vector3f(1, 2, 3), v -> v.z++);
    holder.add(() -> new Vector4f(1, 2, 3, 4), v -> v.w++);
    holder.add(Quaternion::new, v -> v.set(0, 1, 0, 0));
    holder.add(Matrix3f::new, v -> v.set(0, 1, 2));
    holder.add(Matrix4f::new, v -> v.m03++);
    holder.add(Transform::new, v -> v.setTranslation(1, 2, 3));
    holder.add(() -> new ColorRGBA(1, 0, 0, 1), v -> v.g++);
    holder.add(Ray::new, v -> v.origin.x++);
    holder.add(Plane::new, v -> v.setConstant(2));
    holder.add(Line::new, v -> v.getOrigin().x++);
    holder.add(LineSegment::new, v -> v.getOrigin().y++);
    holder.add(Triangle::new, v -> v.set(1, 1, 2, 3));
    holder.add(Rectangle::new, v -> v.getA().x++);
    holder.add(Ring::new, v -> v.setOuterRadius(3));
    holder.add(BoundingBox::new, v -> v.setXExtent(2));
    holder.add(BoundingSphere::new, v -> v.setRadius(2));
  }
}
