package game;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

final class Door {
  private final Set<Integer> keys = new HashSet<>(List.of(17, 2));
  private final int number;
  private boolean open;

  Door(Castle castle, int number) {
    this.number = number;
    castle.doors.add(this);
  }

  Runnable opener() {
    return () -> open = true;
  }

  @Override
  public String toString() {
    return number + (open ? " open " : " shut ") + keys;
  }
}
