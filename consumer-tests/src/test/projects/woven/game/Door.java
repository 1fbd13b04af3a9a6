package game;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

final class Door {
  private final Set<Integer> keys = new HashSet<>(List.of(17, 2));
  private final int number;
  private boolean open;

  // Interfaces of lambdas that inherit their method, or declare one of Object's too.
  final UnaryOperator<Integer> lock = key -> key + 1;
  final Comparator<Integer> order = Integer::compare;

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
