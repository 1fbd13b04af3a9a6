package dev.midtick.internal.input;

import java.util.List;

/** The input of all of a loop's players. Time is in the clock's units unless it says seconds. */
public final class Players {
  private final Player[] players;
  private long version;

  /** Connects to the ports, one for each player. */
  public Players(List<InputPort> ports) {
    players = ports.stream().map(Player::new).toArray(Player[]::new);
  }

  /** Returns the number of players. */
  public int size() {
    return players.length;
  }

  /** Returns a player, in the order they were given to the builder. */
  public Player get(int index) {
    return players[index];
  }

  /** Returns a number that differs after a {@link #poll} that found a change. */
  public long version() {
    return version;
  }

  /** Takes in the events since the last poll. They count from this point in game time. */
  public void poll() {
    version = 0;
    for (Player player : players) {
      version += player.poll();
    }
  }

  /** Lets game time pass with the keys as they are. */
  public void pass(long units) {
    for (Player player : players) {
      player.pass(units);
    }
  }

  /**
   * Moves the pending input into each {@link Player#real()} frame, but for the shares of this
   * frame's deltas that are left for the {@code ticksAfter} ticks that it has still to run.
   */
  public void consume(double seconds, long ticksAfter) {
    for (Player player : players) {
      player.consume(seconds, ticksAfter);
    }
  }

  /**
   * Copies the pending input into each {@link Player#predicted()} frame, as if the keys stayed as
   * they are for {@code ahead} more units.
   */
  public void peekPending(double seconds, long ahead) {
    for (Player player : players) {
      player.peekPending(seconds, ahead);
    }
  }

  /** Copies the input since {@link #markShown} into each {@link Player#predicted()} frame. */
  public void peekUnshown(double seconds) {
    for (Player player : players) {
      player.peekUnshown(seconds);
    }
  }

  /** Removes presses and releases from each {@link Player#predicted()} frame. */
  public void hidePredictedEdges() {
    for (Player player : players) {
      player.predicted().hideEdges();
    }
  }

  /** Returns whether a {@link #poll} since {@link #markShown} has dropped pending input. */
  public boolean hasDroppedSincePicture() {
    for (Player player : players) {
      if (player.hasDroppedSincePicture()) {
        return true;
      }
    }
    return false;
  }

  /** Notes that the picture has caught up with the input. */
  public void markShown() {
    for (Player player : players) {
      player.markShown();
    }
  }

  /** Chooses whether the simulation reads the predicted frames or the real ones. */
  public void show(boolean prediction) {
    for (Player player : players) {
      player.show(prediction);
    }
  }

  /** Drops the presses, releases and deltas that no tick has had. Held keys and axes stay. */
  public void dropPending() {
    for (Player player : players) {
      player.discard();
      player.real().clear();
    }
  }

  /** Does the same, but keeps what the last real tick read. */
  public void discard() {
    for (Player player : players) {
      player.discard();
    }
  }
}
