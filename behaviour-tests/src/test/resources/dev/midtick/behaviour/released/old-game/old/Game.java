package old;

import dev.midtick.GameLoop;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.ArrayList;
import java.util.List;

/** The source of old-game.jar, which release 0.1.0 compiled. */
public final class Game {
  static final class Vec {
    float x;
    float y;
  }

  record Name(String text) {}

  static final class Ship {
    @Interpolate private final Vec position = new Vec();
    private Name name;
  }

  @GameState
  static final class World {
    @GameState static int nextId;
    final List<Ship> ships = new ArrayList<>();
  }

  @GameState(interpolateOnly = true)
  static final class Ball {
    @Interpolate private float height;
  }

  public static void main(String[] args) {
    if (args[0].equals("state")) {
      new Game_WorldOps().checksum(new World());
    } else {
      GameLoop.builder(new Game_BallOps(), new Ball(), (ball, tick) -> {}).build().step();
    }
    System.out.println("ran");
  }
}
