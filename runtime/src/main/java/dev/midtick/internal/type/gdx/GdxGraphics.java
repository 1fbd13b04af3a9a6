package dev.midtick.internal.type.gdx;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.adapter.LibraryRules.As;
import dev.midtick.internal.type.ProvisionalRules;

/** libGDX's graphics, sounds and other assets. */
// A cache that is also derived is one that the released checksum counts among the fields.
@LibraryRules(type = "com.badlogic.gdx.graphics.Color")
@LibraryRules(
    type = "com.badlogic.gdx.graphics.Camera",
    ignore = {"tmpVec", "ray"},
    derived = {"projection", "view", "combined", "invProjectionView", "frustum"},
    caches = {"projection", "view", "combined", "invProjectionView", "frustum"})
@LibraryRules(
    type = {
      "com.badlogic.gdx.graphics.OrthographicCamera",
      "com.badlogic.gdx.graphics.PerspectiveCamera"
    },
    ignore = "tmp?")
@LibraryRules(
    type = "com.badlogic.gdx.graphics.g2d.Sprite",
    derived = "vertices",
    caches = {"vertices", "bounds", "dirty", "packedColor?"},
    dirtyFlags = "dirty",
    viaSetter = "color",
    degrees = "rotation",
    scales = {"scaleX", "scaleY"})
@LibraryRules(
    type = "com.badlogic.gdx.graphics.g2d.PolygonSprite",
    derived = "vertices",
    caches = {"vertices", "bounds", "dirty"},
    dirtyFlags = "dirty",
    viaSetter = "color",
    degrees = "rotation",
    scales = {"scaleX", "scaleY"})
@LibraryRules(type = "com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasSprite")
@LibraryRules(
    type = "com.badlogic.gdx.graphics.g3d.ModelInstance",
    only = {"model", "transform", "userData"})
@LibraryRules(
    type = {
      "com.badlogic.gdx.graphics.GLTexture",
      "com.badlogic.gdx.graphics.Pixmap",
      "com.badlogic.gdx.graphics.Mesh",
      "com.badlogic.gdx.graphics.glutils.ShaderProgram",
      "com.badlogic.gdx.graphics.glutils.ShapeRenderer",
      "com.badlogic.gdx.graphics.glutils.GLFrameBuffer",
      "com.badlogic.gdx.graphics.g2d.TextureRegion",
      "com.badlogic.gdx.graphics.g2d.TextureAtlas",
      "com.badlogic.gdx.graphics.g2d.PolygonRegion",
      "com.badlogic.gdx.graphics.g2d.NinePatch",
      "com.badlogic.gdx.graphics.g2d.Animation",
      "com.badlogic.gdx.graphics.g2d.BitmapFont",
      "com.badlogic.gdx.graphics.g2d.GlyphLayout",
      "com.badlogic.gdx.graphics.g2d.Batch",
      "com.badlogic.gdx.graphics.g2d.SpriteCache",
      "com.badlogic.gdx.graphics.g3d.Model",
      "com.badlogic.gdx.graphics.g3d.ModelBatch",
      "com.badlogic.gdx.graphics.g3d.Attributes",
      "com.badlogic.gdx.graphics.g3d.model.Animation",
      "com.badlogic.gdx.audio.Sound",
      "com.badlogic.gdx.audio.Music",
      "com.badlogic.gdx.assets.AssetManager",
      "com.badlogic.gdx.assets.AssetDescriptor",
      "com.badlogic.gdx.files.FileHandle",
      "com.badlogic.gdx.utils.Scaling",
      "com.badlogic.gdx.utils.I18NBundle",
      "com.badlogic.gdx.utils.viewport.Viewport"
    },
    as = As.SHARED)
@ProvisionalRules(type = "com.badlogic.gdx.graphics.g3d.ModelInstance", blind = "userData")
@ProvisionalRules(type = "com.badlogic.gdx.graphics.g2d.Sprite", compared = "packedColor?")
@ProvisionalRules(type = "com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasSprite", owned = "region")
final class GdxGraphics {

  private GdxGraphics() {}
}
