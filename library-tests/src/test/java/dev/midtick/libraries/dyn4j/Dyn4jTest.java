package dev.midtick.libraries.dyn4j;

import dev.midtick.libraries.LibraryContract;

class Dyn4jTest extends LibraryContract<Dyn4jGame> {
  Dyn4jTest() {
    super(Dyn4jGameOps::new, Dyn4jGame::new);
  }
}
