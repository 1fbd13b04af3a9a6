package dev.midtick.internal.type.jme;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.adapter.LibraryRules.As;

/** jMonkeyEngine. */
@LibraryRules(
    type = {
      "com.jme3.math.Vector2f",
      "com.jme3.math.Vector3f",
      "com.jme3.math.Vector4f",
      "com.jme3.math.Matrix3f",
      "com.jme3.math.Matrix4f",
      "com.jme3.math.ColorRGBA",
      "com.jme3.math.Ray",
      "com.jme3.math.Plane",
      "com.jme3.math.Line",
      "com.jme3.math.LineSegment",
      "com.jme3.math.Rectangle",
      "com.jme3.math.Ring",
      "com.jme3.bounding.BoundingBox",
      "com.jme3.bounding.BoundingSphere"
    })
@LibraryRules(type = "com.jme3.math.Transform", scales = "scale")
@LibraryRules(type = "com.jme3.math.Quaternion", as = As.QUATERNION)
// The centre and the normal are transient caches that nothing public can drop.
@LibraryRules(
    type = "com.jme3.math.Triangle",
    only = {
      "pointA|pointa",
      "pointB|pointb",
      "pointC|pointc",
      "projection",
      "index",
      "center",
      "normal"
    },
    derived = {"center", "normal"})
// Culling notes in checkPlane which plane to try first.
@LibraryRules(type = "com.jme3.bounding.BoundingVolume", ignore = "checkPlane")
@LibraryRules(
    type = {
      "com.jme3.texture.Texture",
      "com.jme3.texture.Image",
      "com.jme3.material.Material",
      "com.jme3.scene.Mesh",
      "com.jme3.scene.Spatial",
      "com.jme3.font.BitmapFont",
      "com.jme3.audio.AudioData",
      "com.jme3.anim.AnimClip",
      "com.jme3.animation.Animation",
      "com.jme3.asset.AssetManager",
      "com.jme3.bullet.collision.shapes.CollisionShape"
    },
    as = As.SHARED)
@LibraryRules(
    type = {
      "com.jme3.bullet.PhysicsSpace",
      "com.jme3.bullet.BulletAppState",
      "com.jme3.bullet.collision.PhysicsCollisionObject",
      "com.jme3.bullet.joints.PhysicsJoint",
      "com.jme3.bullet.control.PhysicsControl"
    },
    as = As.NATIVE)
final class JmeRules {

  private JmeRules() {}
}
