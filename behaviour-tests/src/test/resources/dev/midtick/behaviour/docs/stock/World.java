package stock;

import dev.midtick.annotation.GameState;

@GameState
public class World {
  public final Player player = new Player();
  public int score;

  public World() {}

  public World(long seed) {}

  public void update(float dt) {}
}
