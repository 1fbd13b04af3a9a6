package dev.midtick.sample.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world in which up to four ships fight together. Its fields stand in a subclass because one
 * added to {@link World} would change the checksums in replays of a single ship.
 */
public final class TeamWorld extends World {
  /** How many players it has room for. */
  public static final int SEATS = 4;

  /** A lost ship comes back after this many seconds, if another holds out. */
  private static final float COMEBACK_TIME = 5;

  private static final float SPACING = 45;

  private final @Nullable Player[] ships = new Player[SEATS];
  private final float[] timeLost = new float[SEATS];

  /** Starts a game with the first seat's ship. */
  public TeamWorld(Settings settings) {
    super(settings);
    ships[0] = player();
  }

  @Override
  public int seats() {
    return SEATS;
  }

  @Override
  public @Nullable Player ship(int seat) {
    return ships[seat];
  }

  @Override
  void setTaken(int seat, boolean isTaken) {
    if (isTaken && ships[seat] == null) {
      ships[seat] = new DoubleTapPlayer(arena());
      launch(seat);
    } else if (!isTaken && seat > 0) {
      ships[seat] = null;
    }
  }

  @Override
  void fly(List<Controls> seats, Effects effects, float dt) {
    for (int seat = 0; seat < SEATS; seat++) {
      Player ship = ships[seat];
      if (ship != null && ship.isAlive()) {
        ship.update(this, seats.get(seat), effects, dt);
      } else if (ship != null) {
        timeLost[seat] += dt;
        if (timeLost[seat] >= COMEBACK_TIME) {
          launch(seat);
        }
      }
    }
  }

  @Override
  void startRound() {
    super.startRound();
    for (int seat = 0; seat < SEATS; seat++) {
      launch(seat);
    }
  }

  private void launch(int seat) {
    Player ship = ships[seat];
    timeLost[seat] = 0;
    if (ship != null) {
      ship.respawn(arena());
      ship.place(ship.x(), ship.y() + SPACING * seat);
    }
  }
}
