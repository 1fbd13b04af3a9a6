package dev.midtick.internal.doctor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of a state that bear on motion, at one moment. Unlike a diff, two readings pair their
 * objects by identity, so a removal in mid-list moves nothing.
 */
final class Reading {
  /** Nearest to the root first. */
  final List<ObjectReading> owners = new ArrayList<>();

  private final IdentityHashMap<Object, ObjectReading> byObject = new IdentityHashMap<>();

  /** Adds an object, unless a shorter path has reached it. */
  void add(ObjectReading owner) {
    if (byObject.putIfAbsent(owner.object, owner) == null) {
      owners.add(owner);
    }
  }

  /** Returns the same field of the same object as {@code other} is in another reading, or null. */
  @Nullable Quantity find(Quantity other) {
    ObjectReading owner = byObject.get(other.owner.object);
    List<Quantity> candidates = owner == null ? List.of() : owner.quantities;
    // Starting at the index finds the element of a long array at once.
    for (int i = 0; i < candidates.size(); i++) {
      Quantity candidate = candidates.get((i + Math.max(0, other.index)) % candidates.size());
      if (candidate.index == other.index && candidate.name.equals(other.name)) {
        return candidate.values.length == other.values.length ? candidate : null;
      }
    }
    return null;
  }

  /** Returns the last object on {@code path} that is not a vector; the root if there is none. */
  ObjectReading ownerOf(String path) {
    ObjectReading last = owners.get(0);
    for (ObjectReading owner : owners) {
      last = owner.fieldOn(path).isEmpty() ? last : owner;
    }
    return last;
  }

  /** Returns the finite fields that are different in {@code later}. */
  List<Move> movesTo(Reading later) {
    List<Move> moves = new ArrayList<>();
    for (ObjectReading owner : owners) {
      for (Quantity from : owner.quantities) {
        Quantity to = later.find(from);
        if (to != null
            && !Arrays.equals(from.values, to.values)
            && from.isFinite()
            && to.isFinite()) {
          moves.add(new Move(from, to));
        }
      }
    }
    return moves;
  }
}
