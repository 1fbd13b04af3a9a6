package dev.midtick.libraries.jbox2d;

import dev.midtick.libraries.LibraryContract;

public class Jbox2dTest extends LibraryContract<Jbox2dGame> {
  public Jbox2dTest() {
    super(Jbox2dGameOps::new, Jbox2dGame::new);
  }
}
