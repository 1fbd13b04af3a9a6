package dev.midtick.internal.replay;

import dev.midtick.internal.compare.Checksum;
import dev.midtick.internal.compare.FastChecksum;
import dev.midtick.internal.loop.Engine;
import dev.midtick.internal.snapshot.SavedState;

/** Saves a loop's state and gives the checksum that a version of the format stores. */
final class StateChecker {
  private final Engine<?> engine;
  private final int version;
  private final SavedState own = new SavedState();
  private final FastChecksum fast;
  private SavedState saved = own;

  StateChecker(Engine<?> engine, int version) {
    this.engine = engine;
    this.version = version;
    fast = new FastChecksum(engine.taker().types());
  }

  /** Saves the state as it is now, and returns this. */
  StateChecker capture() {
    engine.taker().capture(engine.state(), own);
    return use(own);
  }

  /** Goes by a snapshot that somebody else keeps, and returns this. */
  StateChecker use(SavedState state) {
    saved = state;
    return this;
  }

  SavedState saved() {
    return saved;
  }

  boolean hasState() {
    return !saved.isEmpty();
  }

  /** Returns the checksum of the state that was saved last. */
  long checksum() {
    return version == 1 ? Checksum.of(saved) : fast.of(saved);
  }

  /** Returns about how many values the last checksum read. */
  long work() {
    return fast.work();
  }

  /** Lets go of the saved state. */
  void clear() {
    own.clear();
    saved = own;
  }
}
