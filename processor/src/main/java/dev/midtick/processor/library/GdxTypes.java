package dev.midtick.processor.library;

import static dev.midtick.processor.library.LibraryType.COLLECTION;
import static dev.midtick.processor.library.LibraryType.FACTORY;
import static dev.midtick.processor.library.LibraryType.NATIVE;
import static dev.midtick.processor.library.LibraryType.QUATERNION;
import static dev.midtick.processor.library.LibraryType.SHARED;
import static dev.midtick.processor.library.LibraryType.STATE;

import dev.midtick.processor.library.LibraryType.Use;
import java.util.Set;

/** libGDX. */
public final class GdxTypes {
  /** The generator that is saved through its methods, since it inherits from the JDK's. */
  public static final String RANDOM = "com.badlogic.gdx.math.RandomXS128";

  private static final String GDX = "com.badlogic.gdx";
  private static final Set<String> HASH_ORDERED =
      Set.of(
          "ObjectMap",
          "ObjectSet",
          "ObjectIntMap",
          "ObjectLongMap",
          "ObjectFloatMap",
          "IdentityMap");

  private GdxTypes() {}

  /** Returns whether a class iterates in the order of the hash codes of its object keys. */
  public static boolean isHashOrdered(String packageName, String simpleName) {
    return packageName.equals(GDX + ".utils") && HASH_ORDERED.contains(simpleName);
  }

  static void addTo(Libraries.Rows rows) {
    addMaths(rows);
    addCollections(rows);
    addGraphics(rows);
    addScene(rows);
    rows.add(
        GDX,
        SHARED,
        "audio.Sound audio.Music assets.AssetManager assets.AssetDescriptor files.FileHandle");
    rows.add(
        GDX + ".physics",
        NATIVE,
        "box2d.World box2d.Body box2d.Fixture box2d.Joint bullet.BulletBase");
    rows.add(GDX + ".physics.box2d", SHARED, "Shape Box2DDebugRenderer");
  }

  private static void addMaths(Libraries.Rows rows) {
    String math = GDX + ".math";
    rows.add(
        math,
        STATE,
        "Vector2 Vector3 Vector4 GridPoint2 GridPoint3 Matrix4 Affine2 Rectangle Circle Ellipse Plane Frustum Intersector.MinimumTranslationVector");
    rows.add(math + ".collision", STATE, "BoundingBox OrientedBoundingBox Ray Segment Sphere");
    rows.add(math, QUATERNION, "Quaternion");
    rows.add(math, STATE.with(Use.IGNORED, "tmp"), "Matrix3");
    // A curve makes its scratch vectors when it is given points, so a copy needs the source's.
    rows.add(
        math, STATE.with(Use.DERIVED, "tmp", "tmp2", "tmp3"), "Bezier BSpline CatmullRomSpline");
    rows.add(
        math,
        STATE
            .with(Use.IGNORED, "worldVertices", "bounds", "length", "scaledLength")
            .with(Use.DIRTY_FLAG, "dirty", "calculateLength", "calculateScaledLength")
            .with(Use.DEGREES, "rotation"),
        "Polygon Polyline");
    rows.add(math, STATE.with(Use.IGNORED, "mean").with(Use.DIRTY_FLAG, "dirty"), "WindowedMean");
    rows.add(math, STATE.with(Use.STATIC, "random"), "MathUtils");
    rows.add(math, SHARED, "Interpolation");
  }

  private static void addCollections(Libraries.Rows rows) {
    String utils = GDX + ".utils";
    rows.add(
        utils,
        // The other cached iterators are transient, as these are in later releases.
        COLLECTION
            .with(Use.IGNORED, "iterable", "predicateIterable")
            .with(Use.SETTING, "ordered", "isMaxHeap"),
        "Array SnapshotArray DelayedRemovalArray BooleanArray ByteArray CharArray ShortArray IntArray LongArray FloatArray"
            + " Queue LongQueue BinaryHeap Bits StringBuilder ArrayMap ObjectMap OrderedMap IdentityMap ObjectIntMap ObjectLongMap"
            + " ObjectFloatMap IntMap LongMap IntIntMap IntFloatMap ObjectSet OrderedSet IntSet");
    rows.add(utils, STATE, "BinaryHeap.Node");
    rows.add(utils, FACTORY.with(Use.AT_REST, "freeObjects"), "Pool FlushablePool");
    rows.add(utils, STATE.with(Use.IGNORED, "constructor"), "ReflectionPool");
    rows.add(utils, SHARED, "Scaling I18NBundle viewport.Viewport");
  }

  private static void addGraphics(Libraries.Rows rows) {
    String graphics = GDX + ".graphics";
    rows.add(graphics, STATE, "Color");
    rows.add(
        graphics,
        STATE
            .with(Use.IGNORED, "tmp", "tmpVec", "ray")
            .with(Use.DERIVED, "projection", "view", "combined", "invProjectionView", "frustum"),
        "Camera OrthographicCamera PerspectiveCamera");
    rows.add(
        graphics + ".g2d",
        STATE
            .with(Use.DERIVED, "vertices")
            .with(Use.IGNORED, "bounds")
            .with(Use.DIRTY_FLAG, "dirty")
            .with(Use.DEGREES, "rotation"),
        "Sprite TextureAtlas.AtlasSprite PolygonSprite");
    rows.add(
        graphics + ".g3d",
        STATE.with(Use.ONLY, "model", "transform", "userData").with(Use.BLIND, "userData"),
        "ModelInstance");
    rows.add(
        graphics,
        SHARED,
        "GLTexture Pixmap Mesh glutils.ShaderProgram glutils.ShapeRenderer glutils.GLFrameBuffer");
    rows.add(
        graphics + ".g2d",
        SHARED,
        "TextureRegion TextureAtlas PolygonRegion NinePatch Animation BitmapFont GlyphLayout Batch SpriteCache");
    rows.add(graphics + ".g3d", SHARED, "Model ModelBatch Attributes model.Animation");
  }

  private static void addScene(Libraries.Rows rows) {
    String scene = GDX + ".scenes.scene2d";
    rows.add(
        scene,
        STATE
            .with(Use.SHARED, "stage")
            .with(Use.DERIVED, "listeners", "captureListeners", "debug")
            .with(Use.BLIND, "actions", "userObject")
            .with(Use.WATCHED, "actions")
            .with(Use.DEGREES, "rotation"),
        "Actor");
    rows.add(
        scene,
        STATE
            .with(Use.IGNORED, "worldTransform", "computedTransform", "oldTransform")
            .with(Use.DERIVED, "cullingArea"),
        "Group");
    rows.add(scene + ".ui", STATE.with(Use.DIRTY_FLAG, "needsLayout"), "Widget");
    rows.add(
        scene + ".ui",
        STATE.with(Use.IGNORED, "imageX", "imageY", "imageWidth", "imageHeight"),
        "Image");
    rows.add(scene, SHARED, "EventListener utils.Drawable");
    rows.add(
        scene + ".ui",
        SHARED,
        "Skin WidgetGroup Label List ProgressBar SelectBox TextField Touchpad");
  }
}
