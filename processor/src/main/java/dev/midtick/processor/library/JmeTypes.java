package dev.midtick.processor.library;

import static dev.midtick.processor.library.LibraryType.NATIVE;
import static dev.midtick.processor.library.LibraryType.QUATERNION;
import static dev.midtick.processor.library.LibraryType.SHARED;
import static dev.midtick.processor.library.LibraryType.STATE;

import dev.midtick.processor.library.LibraryType.Use;

/** jMonkeyEngine. */
final class JmeTypes {
  private static final String JME = "com.jme3";

  private JmeTypes() {}

  static void addTo(Libraries.Rows rows) {
    String math = JME + ".math";
    rows.add(
        math,
        STATE,
        "Vector2f Vector3f Vector4f Matrix3f Matrix4f Transform ColorRGBA Ray Plane Line LineSegment Rectangle Ring");
    rows.add(math, QUATERNION, "Quaternion");
    // The centre and the normal are transient caches that nothing public can drop.
    rows.add(
        math,
        STATE
            .with(Use.ONLY, "pointA", "pointB", "pointC", "projection", "index", "center", "normal")
            .with(Use.DERIVED, "center", "normal"),
        "Triangle");
    // Culling notes in checkPlane which plane to try first.
    rows.add(
        JME + ".bounding",
        STATE.with(Use.IGNORED, "checkPlane"),
        "BoundingVolume BoundingBox BoundingSphere");
    rows.add(
        JME,
        SHARED,
        "texture.Texture texture.Image material.Material scene.Mesh scene.Spatial font.BitmapFont audio.AudioData"
            + " anim.AnimClip animation.Animation asset.AssetManager bullet.collision.shapes.CollisionShape");
    rows.add(
        JME + ".bullet",
        NATIVE,
        "PhysicsSpace BulletAppState collision.PhysicsCollisionObject joints.PhysicsJoint control.PhysicsControl");
  }
}
