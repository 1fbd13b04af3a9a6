package dev.midtick.libraries.artemis;

import dev.midtick.libraries.LibraryContract;

public class ArtemisTest extends LibraryContract<ArtemisGame> {
  public ArtemisTest() {
    super(ArtemisGameOps::new, ArtemisGame::new);
  }
}
