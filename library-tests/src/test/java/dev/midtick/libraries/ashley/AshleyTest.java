package dev.midtick.libraries.ashley;

import dev.midtick.libraries.LibraryContract;

public class AshleyTest extends LibraryContract<AshleyGame> {
  public AshleyTest() {
    super(AshleyGameOps::new, AshleyGame::new);
  }
}
