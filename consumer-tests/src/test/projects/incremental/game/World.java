package game;

import dev.midtick.GameLoop;
import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.List;

@GameState
public class World {
  public final List<Foe> foes = new ArrayList<>();
  private final Stock stock = new Stock();
  private final Runnable onWin = () -> foes.clear();

  public static GameLoop<World> newLoop() {
    return GameLoop.builder(new WorldOps(), new World(), (w, tick) -> w.onWin.run()).build();
  }
}
