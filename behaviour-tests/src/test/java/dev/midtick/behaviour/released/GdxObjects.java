package dev.midtick.behaviour.released;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.math.Bezier;
import com.badlogic.gdx.math.CatmullRomSpline;
import com.badlogic.gdx.math.Circle;
import com.badlogic.gdx.math.Ellipse;
import com.badlogic.gdx.math.Frustum;
import com.badlogic.gdx.math.GridPoint2;
import com.badlogic.gdx.math.GridPoint3;
import com.badlogic.gdx.math.Matrix3;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Plane;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Polyline;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.Vector4;
import com.badlogic.gdx.math.WindowedMean;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.math.collision.Ray;
import com.badlogic.gdx.math.collision.Segment;
import com.badlogic.gdx.math.collision.Sphere;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import dev.midtick.annotation.GameState;

/** The classes of libGDX that are saved field by field. */
@GameState(
    include = {
      Vector2.class,
      Vector3.class,
      Vector4.class,
      GridPoint2.class,
      GridPoint3.class,
      Quaternion.class,
      Matrix3.class,
      Matrix4.class,
      Affine2.class,
      Rectangle.class,
      Circle.class,
      Ellipse.class,
      Plane.class,
      Frustum.class,
      Polygon.class,
      Polyline.class,
      WindowedMean.class,
      Bezier.class,
      CatmullRomSpline.class,
      BoundingBox.class,
      Ray.class,
      Segment.class,
      Sphere.class,
      Color.class,
      OrthographicCamera.class,
      PerspectiveCamera.class,
      Actor.class,
      Group.class,
      Image.class
    })
final class GdxObjects {
  Object value;

  @GameState
  static final class Ship extends Sprite {}

  static void addTo(Fixtures fixtures) {
    Holder<GdxObjects> holder =
        new Holder<>(
            fixtures,
            "libGDX",
            new GdxObjectsOps(),
            value -> Fixtures.with(new GdxObjects(), root -> root.value = value),
            root -> root.value);
    holder.add(() -> new Vector2(1, 2), v -> v.x++);
    holder.add(() -> new Vector3(1, 2, 3), v -> v.z++);
    holder.add(() -> new Vector4(1, 2, 3, 4), v -> v.w++);
    holder.add(() -> new GridPoint2(1, 2), v -> v.x++);
    holder.add(() -> new GridPoint3(1, 2, 3), v -> v.z++);
    holder.add(Quaternion::new, v -> v.x++);
    holder.add(Matrix3::new, v -> v.translate(1, 2));
    holder.add(Matrix4::new, v -> v.translate(1, 2, 3));
    holder.add(Affine2::new, v -> v.scale(2, 3));
    holder.add(() -> new Rectangle(1, 2, 3, 4), v -> v.x++);
    holder.add(() -> new Circle(1, 2, 3), v -> v.radius++);
    holder.add(() -> new Ellipse(1, 2, 3, 4), v -> v.y++);
    holder.add(() -> new Plane(new Vector3(0, 1, 0), 2), v -> v.d++);
    holder.add(Frustum::new, v -> v.planes[1].d++);
    holder.add(() -> new Polygon(new float[] {0, 0, 1, 0, 0, 1}), v -> v.rotate(90));
    holder.add(() -> new Polyline(new float[] {0, 0, 1, 0}), v -> v.translate(1, 0));
    holder.add(() -> new WindowedMean(3), v -> v.addValue(2));
    holder.add(() -> new Bezier<>(new Vector2(), new Vector2(1, 2)), v -> v.points.get(1).x++);
    holder.add(
        () -> new CatmullRomSpline<>(new Vector2[] {new Vector2(1, 2)}, true),
        v -> v.continuous = false);
    holder.add(
        () -> new BoundingBox(new Vector3(0, 0, 0), new Vector3(1, 2, 3)), v -> v.ext(4, 0, 0));
    holder.add(Ray::new, v -> v.origin.x++);
    holder.add(() -> new Segment(1, 2, 3, 4, 5, 6), v -> v.b.x++);
    holder.add(() -> new Sphere(new Vector3(1, 2, 3), 4), v -> v.radius++);
    holder.add(() -> new Color(1, 0, 0, 1), v -> v.g++);
    holder.add(OrthographicCamera::new, v -> v.zoom++);
    holder.add(PerspectiveCamera::new, v -> v.position.x++);
    fixtures.add("libGDX Sprite", new GdxObjects_ShipOps(), Ship::new, v -> v.setPosition(1, 2));
    holder.add(Actor::new, v -> v.moveBy(1, 2));
    holder.add(Group::new, v -> v.addActor(new Actor()));
    holder.add(Image::new, v -> v.setRotation(90));
  }
}
