package dev.midtick.internal.copy;

import dev.midtick.internal.array.IntStack;
import java.util.BitSet;

/**
 * The order in which {@link Pairing} chooses copies. A final field decides the copy of what it
 * holds, so a pinned object waits until nothing else is left, in case that field turns up.
 */
final class PairingQueue {
  private final boolean[] pinned;
  private final BitSet added = new BitSet();
  private final IntStack free = new IntStack();
  private final IntStack waiting = new IntStack();
  private final IntStack failed = new IntStack();
  private int nextFree;
  private int nextWaiting;
  private boolean progressed;

  PairingQueue(boolean[] pinned) {
    this.pinned = pinned;
  }

  /** Adds an object, unless it was added before. */
  void add(int id) {
    if (!added.get(id)) {
      added.set(id);
      (pinned[id] ? waiting : free).push(id);
      progressed = true;
    }
  }

  /** Notes that an object is being paired out of turn, so that it is not added later. */
  void skip(int id) {
    added.set(id);
  }

  /** Puts an object behind all others. */
  void postpone(int id) {
    waiting.push(id);
  }

  /** Sets aside an object that got no copy. It is tried again if another gets one. */
  void fail(int id) {
    failed.push(id);
  }

  /** Notes that an object got its copy. */
  void progress() {
    progressed = true;
  }

  /** Returns the next object to pair, or 0 if none is worth trying. */
  int next() {
    if (nextFree < free.size()) {
      return free.get(nextFree++);
    }
    if (nextWaiting == waiting.size() && progressed && !failed.isEmpty()) {
      progressed = false;
      for (int i = 0; i < failed.size(); i++) {
        waiting.push(failed.get(i));
      }
      failed.clear();
    }
    return nextWaiting < waiting.size() ? waiting.get(nextWaiting++) : 0;
  }

  /** Returns an object that is still set aside, or 0. */
  int firstFailed() {
    return failed.isEmpty() ? 0 : failed.get(0);
  }
}
