package stock;

import dev.midtick.annotation.Interpolate;

public class Player {
  @Interpolate public float x;
  @Interpolate public float y;

  public void jump() {}
}
