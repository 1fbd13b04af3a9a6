package dev.midtick.behaviour.library;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.TextureData;
import com.badlogic.gdx.graphics.glutils.GLOnlyTextureData;

/** A texture that needs no graphics. */
final class GdxTexture extends Texture {
  GdxTexture() {
    super(0, 0, new GLOnlyTextureData(64, 64, 0, 0, 0, 0));
  }

  @Override
  public void load(TextureData data) {}

  @Override
  public int getWidth() {
    return 64;
  }

  @Override
  public int getHeight() {
    return 64;
  }
}
