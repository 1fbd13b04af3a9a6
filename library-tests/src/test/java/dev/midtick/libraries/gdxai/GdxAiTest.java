package dev.midtick.libraries.gdxai;

import dev.midtick.libraries.LibraryContract;

public class GdxAiTest extends LibraryContract<GdxAiGame> {
  public GdxAiTest() {
    super(GdxAiGameOps::new, GdxAiGame::new);
  }
}
