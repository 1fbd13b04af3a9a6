package dev.midtick.libraries.gdxai;

import dev.midtick.libraries.LibraryContract;

class GdxAiTest extends LibraryContract<GdxAiGame> {
  GdxAiTest() {
    super(GdxAiGameOps::new, GdxAiGame::new);
  }
}
