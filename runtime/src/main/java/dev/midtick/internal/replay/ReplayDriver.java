package dev.midtick.internal.replay;

import dev.midtick.internal.codec.SaveCodec;
import dev.midtick.internal.loop.Engine;
import dev.midtick.internal.time.Clock;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Gives a loop the input and the tick rates of a timeline, and compares what comes of them. */
final class ReplayDriver {
  private final Engine<?> engine;
  private final Timeline timeline;
  private final ReplayInputMapper inputMapper;
  private final Cursor cursor;
  private final StateChecker checker;
  private final boolean startsAsRecorded;

  /** Whether the last tick has a check, and which. */
  private int check = Entry.NO_CHECK;

  /**
   * Sets the loop to the start of the timeline, or throws and changes nothing.
   *
   * @param codec loads a start state that the timeline carries
   * @param verifies whether to refuse such a state if it loads with another checksum
   */
  ReplayDriver(Engine<?> engine, Timeline timeline, @Nullable SaveCodec codec, boolean verifies) {
    this.engine = engine;
    this.timeline = timeline;
    checker = new StateChecker(engine, timeline.version());
    inputMapper = new ReplayInputMapper(timeline.header(), engine.players());
    long checksum = timeline.header().checksum();
    StartState carried = timeline.startState();
    if (carried != null && codec != null) {
      startsAsRecorded = carried.loadInto(engine, codec, checksum, verifies);
    } else if (checker.capture().checksum() == checksum) {
      startsAsRecorded = true;
    } else {
      throw new IllegalStateException(
          StartStateAdvice.of(engine, timeline, verifies ? "verify" : "play", codec != null));
    }
    cursor = new Cursor(timeline);
    engine.replaySlot().stop();
    engine.clock().restore(timeline.header().clock());
    engine.jumped();
    adoptRate();
  }

  boolean startsAsRecorded() {
    return startsAsRecorded;
  }

  Cursor cursor() {
    return cursor;
  }

  /** Lets go of the state that was checked last. */
  void release() {
    checker.clear();
  }

  /** Call before a tick. */
  void applyInput() {
    inputMapper.applyInput(cursor);
  }

  /** Shows a predicted tick the input of the {@code seconds} up to {@code end} of this tick. */
  void applyPredictedInput(double seconds, long end) {
    long units = Math.round(seconds * engine.clock().rate() * Clock.TICK);
    inputMapper.applyPredictedInput(cursor, end - units, end, seconds);
  }

  /** Call after a tick, when the clock has counted it. */
  void advance() {
    check = cursor.check();
    cursor.advance();
    adoptRate();
  }

  /** Runs the next tick with effects off. One that throws counts as run. */
  void repeat() {
    applyInput();
    try {
      engine.repeatTick();
    } finally {
      advance();
    }
  }

  /** Returns whether the file says anything about the state after the tick just run. */
  boolean hasCheck() {
    return check != Entry.NO_CHECK || endChecksum().isPresent();
  }

  /** Returns whether the state after the tick just run is known not to be the recorded one. */
  boolean differs() {
    if (!hasCheck()) {
      return false;
    }
    long checksum = checker.capture().checksum();
    return endChecksum().orElse(checksum) != checksum
        || (check != Entry.NO_CHECK && check != (checksum & Format.CHECK_MASK));
  }

  private OptionalLong endChecksum() {
    return cursor.hasTick() ? OptionalLong.empty() : timeline.endChecksum();
  }

  private void adoptRate() {
    if (cursor.startsRate()) {
      engine.clock().startRate(cursor.rate());
    }
  }
}
