package dev.midtick.libraries.jbox2d;

import dev.midtick.SaveFormat;
import dev.midtick.libraries.LibraryContract;
import org.jbox2d.common.Timer;
import org.jbox2d.dynamics.Profile;

public class Jbox2dTest extends LibraryContract<Jbox2dGame> {
  public Jbox2dTest() {
    super(Jbox2dGameOps::new, Jbox2dGame::new);
  }

  @Override
  protected SaveFormat.Builder<Jbox2dGame> format() {
    return super.format()
        .sharedBy(Timer.class, timer -> "", name -> new Timer())
        .sharedBy(Profile.class, profile -> "", name -> new Profile());
  }
}
