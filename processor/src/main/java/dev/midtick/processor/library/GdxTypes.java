package dev.midtick.processor.library;

import static dev.midtick.processor.library.LibraryType.NATIVE;
import static dev.midtick.processor.library.LibraryType.QUATERNION;
import static dev.midtick.processor.library.LibraryType.SHARED;
import static dev.midtick.processor.library.LibraryType.STATE;

/** libGDX. */
final class GdxTypes {
  private static final String GDX = "com.badlogic.gdx";

  private GdxTypes() {}

  static void addTo(Libraries.Rows rows) {
    rows.add(GDX + ".math", STATE, "Vector2", "Vector3", "Rectangle");
    rows.add(GDX + ".math", QUATERNION, "Quaternion");
    rows.add(GDX + ".graphics", STATE, "Color");
    rows.add(
        GDX + ".graphics", SHARED, "GLTexture", "g2d.TextureRegion", "g2d.BitmapFont", "g3d.Model");
    rows.add(
        GDX + ".graphics.g2d",
        STATE
            .withDerived("vertices")
            .withIgnored("bounds")
            .withDirtyFlags("dirty")
            .withDegrees("rotation"),
        "Sprite");
    rows.add(GDX + ".audio", SHARED, "Sound", "Music");
    rows.add(GDX + ".physics.box2d", NATIVE, "World", "Body", "Fixture", "Joint");
  }
}
