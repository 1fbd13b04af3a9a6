package dev.midtick.internal.type.gdx;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.adapter.LibraryRules.As;
import dev.midtick.internal.type.ProvisionalRules;

/** libGDX's Box2D and Bullet, which keep their worlds in native memory. */
@LibraryRules(
    type = {
      "com.badlogic.gdx.physics.box2d.Shape",
      "com.badlogic.gdx.physics.box2d.Box2DDebugRenderer"
    },
    as = As.SHARED)
@LibraryRules(
    type = {
      "com.badlogic.gdx.physics.box2d.World",
      "com.badlogic.gdx.physics.box2d.Body",
      "com.badlogic.gdx.physics.box2d.Fixture",
      "com.badlogic.gdx.physics.box2d.Joint",
      "com.badlogic.gdx.physics.bullet.BulletBase"
    },
    as = As.NATIVE)
// Box2D counts whole turns, so the angle is blended as a plain number.
@LibraryRules(type = "dev.midtick.gdx.BodyPose")
@ProvisionalRules(
    type = "dev.midtick.gdx.BodyPose",
    closedFields = {"x", "y", "angle"},
    getters = {"x", "y", "angle"},
    setter = "show",
    blended = {"x", "y", "angle"})
final class GdxPhysics {

  private GdxPhysics() {}
}
