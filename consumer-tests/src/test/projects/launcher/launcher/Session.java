package launcher;

import dev.midtick.annotation.GameState;
import game.World;

@GameState
public class Session {
  public final World world = new World();

  public Session() {}
}
