package game;

import dev.midtick.annotation.Interpolate;
import java.util.HashSet;

public class Player {
  @Interpolate public float x;
  private int health;

  @SuppressWarnings("HashOrder")
  public final HashSet<String> keys = new HashSet<>();

  public Player() {}

  public boolean isAlive() {
    return health > 0;
  }
}
