package dev.midtick.internal.doctor;

import dev.midtick.internal.loop.DryRun;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SavedStateView;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.snapshot.StateView;
import dev.midtick.internal.track.FieldPath;
import dev.midtick.internal.track.Paths;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.stream.IntStream;

/** The game under examination, with snapshots of the doctor's own. The loop's are left alone. */
final class ExaminedGame {
  final DryRun<?> game;
  final MotionReader reader;
  private final SnapshotTaker taker;
  private final SavedState scratch = new SavedState();

  ExaminedGame(TypeRegistry types, DryRun<?> game) {
    this.game = game;
    reader = new MotionReader(types);
    taker = new SnapshotTaker(types);
  }

  /** Saves the state into {@code state}, and returns that. */
  SavedState capture(SavedState state) {
    taker.capture(game.state(), state);
    return state;
  }

  /** Returns the objects that a snapshot holds, in a set that goes by identity. */
  static Set<Object> objectsOf(SavedState state) {
    StateView view = new SavedStateView().open(state);
    Set<Object> objects = Collections.newSetFromMap(new IdentityHashMap<>());
    BitSet seen = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>();
    IntStream.range(0, view.rootCount()).map(view::root).forEach(pending::add);
    while (!pending.isEmpty()) {
      int node = pending.remove();
      Object object = view.object(node);
      if (object != null) {
        objects.add(object);
      }
      for (int slot = view.type(node).form().hasChildren() ? view.size(node) : 0; --slot >= 0; ) {
        int child = view.child(node, slot);
        if (child != 0 && !seen.get(child)) {
          seen.set(child);
          pending.add(child);
        }
      }
    }
    return objects;
  }

  /** Returns "in tick 7", or "in ticks 7 to 9". */
  String when(int ahead, int count) {
    long first = game.number(ahead);
    return count == 1 ? "in tick " + first : "in ticks " + first + " to " + (first + count - 1);
  }

  /** Returns the path of an object of the state. */
  String pathOf(Object object) {
    FieldPath path = Paths.find(taker.types(), game.state(), FieldPath.ROOT, object);
    return path == null ? "a part of it" : path.abridged();
  }

  Reading read() {
    return reader.read(capture(scratch));
  }
}
