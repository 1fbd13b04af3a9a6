package dev.midtick.internal.doctor;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Recognizes the fields that only follow another position: hit boxes, copies and parts. */
final class Followers {
  private static final int NUDGE = 2;

  private Followers() {}

  /** Returns the moves that could still be reported as {@code fault}, and are their own. */
  static List<Move> without(List<Move> moves, ExaminedTick tick, Report report, Fault fault) {
    List<Move> own = new ArrayList<>();
    Set<String> kinds = new HashSet<>();
    Reading nudged = null;
    for (Move move : moves) {
      Quantity to = move.to();
      if (!report.isOpen(fault, to) || !kinds.add(to.kind())) {
        continue;
      }
      boolean mayFollow = !to.isBlended() && to.role.isPlace();
      if (mayFollow && nudged == null) {
        nudged = tick.nudged(NUDGE);
      }
      if (own.stream().anyMatch(leader -> ridesOn(move, leader))
          || (mayFollow && (isBoxOfMover(to, tick) || isMirrored(to) || isCarried(to, nudged)))) {
        report.close(fault, to);
      } else {
        own.add(move);
      }
    }
    return own;
  }

  /** Returns whether a part of an object moves as that object does along some axis. */
  private static boolean ridesOn(Move part, Move whole) {
    return part.to().owner.parent == whole.to().owner
        && whole.to().role.isPlace()
        && IntStream.range(0, whole.to().values.length)
            .mapToDouble(axis -> Math.abs(whole.step(axis)))
            .anyMatch(step -> Math.abs(step - part.length()) <= part.to().noise());
  }

  /** Returns whether the field ends up elsewhere when the blended fields start elsewhere. */
  private static boolean isCarried(Quantity to, @Nullable Reading nudged) {
    Quantity other = nudged == null ? null : nudged.find(to);
    return other != null && other.distanceTo(to) > NUDGE / 2.0;
  }

  /** Returns whether the object's blended fields hold this position too, as a sprite's do. */
  private static boolean isMirrored(Quantity position) {
    List<Float> blended =
        position.owner.quantities.stream()
            .filter(Quantity::isBlended)
            .flatMapToDouble(other -> Arrays.stream(other.values))
            .mapToObj(value -> (float) value)
            .collect(toList());
    return Arrays.stream(position.values).allMatch(value -> blended.contains((float) value));
  }

  private static boolean isBoxOfMover(Quantity box, ExaminedTick tick) {
    ObjectReading holder = box.owner.parent == null ? box.owner : box.owner.parent;
    return box.role == Role.BOUNDS
        && tick.moves().stream()
            .map(Move::to)
            .filter(other -> other.owner == box.owner || other.owner == holder)
            .anyMatch(other -> other.isBlended() || other.role == Role.POSITION);
  }
}
