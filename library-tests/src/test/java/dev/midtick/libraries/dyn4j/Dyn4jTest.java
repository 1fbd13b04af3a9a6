package dev.midtick.libraries.dyn4j;

import dev.midtick.libraries.LibraryContract;

public class Dyn4jTest extends LibraryContract<Dyn4jGame> {
  public Dyn4jTest() {
    super(Dyn4jGameOps::new, Dyn4jGame::new);
  }
}
