package dev.midtick.internal.loop;

import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.input.InputLog;
import dev.midtick.internal.input.Players;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SavedStateRing;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.time.Clock;
import java.util.ArrayList;
import java.util.List;

/**
 * The latest ticks: the state and the clock at the start of each, and the input that it read. A
 * tick is named by how many ticks ago it began, so the last one is 1.
 */
public final class History {
  private final int ownCapacity;
  private final SnapshotTaker taker;
  private final Clock clock;
  private final InputLog inputs = new InputLog();

  /** A ring that grows to {@link #capacity}. The next tick goes at {@link #head}. */
  private final List<PastTick> ticks = new ArrayList<>();

  private int capacity;
  private SavedStateRing states;
  private int head;
  private int size;

  private static final class PastTick {
    final Clock.Mark start = new Clock.Mark();
    long inputPosition;
    boolean isVariable;
  }

  History(int capacity, SnapshotTaker taker, Clock clock) {
    this.capacity = capacity;
    this.taker = taker;
    ownCapacity = capacity;
    this.clock = clock;
    states = new SavedStateRing(taker, Math.max(1, capacity));
  }

  /** Returns how many ticks are held. */
  public int size() {
    return size;
  }

  /** Throws unless {@code count} ticks are held, which are to be "rewound", for example. */
  public void require(int count, String use) {
    if (count > size) {
      throw new IllegalArgumentException(
          "ticks is "
              + count
              + ", but only "
              + size
              + " can be "
              + use
              + ". Ask rewindableTicks() first"
              + (count > capacity ? ", or keep more with the builder's history(...)." : "."));
    }
  }

  /** Returns the state at the start of a tick. It lasts until the next tick or rewind. */
  public SavedState stateBefore(int ago) {
    return states.get(clock.ticks() - ago);
  }

  /** Returns the clock at the start of a tick. It lasts as long. */
  public Clock.Mark clockBefore(int ago) {
    return tick(ago).start;
  }

  /** Returns whether a tick was as long as its frame. */
  public boolean wasVariable(int ago) {
    return tick(ago).isVariable;
  }

  /** Fills a frame for each player with what a tick read. */
  public void readInput(int ago, InputFrame[] frames) {
    inputs.read(tick(ago).inputPosition, frames);
  }

  boolean isKept() {
    return capacity > 0;
  }

  /** Starts afresh with room for at least this many ticks, and for the state after the last. */
  void openForMatch(int ticks) {
    clear();
    capacity = Math.max(ownCapacity, ticks);
    states = new SavedStateRing(taker, capacity + 1);
  }

  /** Starts afresh with the room that the builder asked for. */
  void closeForMatch() {
    clear();
    capacity = ownCapacity;
    states = new SavedStateRing(taker, Math.max(1, capacity));
  }

  /** Returns the snapshots, by the number of the tick that follows each. */
  SavedStateRing states() {
    return states;
  }

  void beforeTick(Object state, boolean isVariable) {
    if (isKept()) {
      states.capture(clock.ticks(), state);
      noteStart(isVariable);
    }
  }

  /** Stands for {@link #beforeTick} where the state has already been saved. */
  void noteStart(boolean isVariable) {
    if (head == ticks.size()) {
      ticks.add(new PastTick());
    }
    PastTick tick = ticks.get(head);
    clock.save(tick.start);
    tick.inputPosition = inputs.end();
    tick.isVariable = isVariable;
    head = (head + 1) % capacity;
    size = Math.min(capacity, size + 1);
    inputs.dropBefore(tick(size).inputPosition);
  }

  /** Follows {@link #beforeTick}, once the players hold what the tick will read. */
  void noteInput(Players players) {
    for (int i = 0; isKept() && i < players.size(); i++) {
      inputs.add(players.get(i).real());
    }
  }

  /** Goes back by at least one tick. */
  void rewind(int count) {
    require(count, "rewound");
    PastTick first = tick(count);
    stateBefore(count).restore();
    states.dropAfter(clock.ticks() - count);
    inputs.dropFrom(first.inputPosition);
    head = Math.floorMod(head - count, capacity);
    size -= count;
    clock.restore(first.start);
  }

  void clear() {
    states.clear();
    head = 0;
    size = 0;
  }

  private PastTick tick(int ago) {
    return ticks.get(Math.floorMod(head - ago, capacity));
  }
}
