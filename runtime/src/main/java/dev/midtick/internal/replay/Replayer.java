package dev.midtick.internal.replay;

import dev.midtick.internal.codec.SaveCodec;
import dev.midtick.internal.loop.Engine;
import dev.midtick.internal.loop.ReplayHook;
import dev.midtick.internal.replay.Keyframes.Keyframe;
import org.jspecify.annotations.Nullable;

/** Plays a timeline through a loop's ordinary frames, and seeks in it. */
public final class Replayer implements ReplayHook {
  /** A viewer needs to know that the game differs from the recording, not from which tick on. */
  private static final int TICKS_BETWEEN_CHECKS = 30;

  private final Engine<?> engine;
  private final int tickCount;
  private final ReplayDriver driver;
  private final Cursor cursor;
  private final Keyframes keyframes;
  private final @Nullable String whyNoUndo;
  private int uncheckedTicks;
  private boolean diverged;
  private boolean running = true;

  private Replayer(
      Engine<?> engine, Timeline timeline, @Nullable SaveCodec codec, @Nullable String whyNoUndo) {
    this.engine = engine;
    this.whyNoUndo = whyNoUndo;
    tickCount = timeline.tickCount();
    driver = new ReplayDriver(engine, timeline, codec, false);
    diverged = !driver.startsAsRecorded();
    cursor = driver.cursor();
    keyframes = new Keyframes(engine, timeline);
  }

  /** Starts a playback. {@code whyNoUndo} is null if restoring the state undoes a tick. */
  public static Replayer start(
      Engine<?> engine, Timeline timeline, @Nullable SaveCodec codec, @Nullable String whyNoUndo) {
    Replayer replayer = new Replayer(engine, timeline, codec, whyNoUndo);
    replayer.keyframes.offer(replayer.cursor);
    engine.start(replayer);
    return replayer;
  }

  @Override
  public boolean isRunning() {
    return running;
  }

  @Override
  public boolean isPlayback() {
    return true;
  }

  @Override
  public boolean hasTick() {
    return cursor.hasTick();
  }

  @Override
  public void beforePrediction(double seconds, long end) {
    driver.applyPredictedInput(seconds, end);
  }

  @Override
  public void beforeTick() {
    driver.applyInput();
  }

  @Override
  public void afterTick(boolean threw) {
    driver.advance();
    offerKeyframe();
    if (!threw && (++uncheckedTicks >= TICKS_BETWEEN_CHECKS || !hasTick())) {
      check();
    }
  }

  @Override
  public void rewound(int ticks) {
    int target = cursor.position() - ticks;
    cursor.set(keyframes.upTo(target).cursor());
    while (cursor.position() < target) {
      cursor.advance();
    }
  }

  @Override
  public void end() {
    running = false;
    keyframes.clear();
    driver.release();
  }

  /** Gives the loop back to live input. */
  public void close() {
    if (running) {
      engine.requireIdle("Playback.close");
      engine.replaySlot().stop();
    }
  }

  /** Goes to where {@code tick} ticks have run. */
  public void seek(long tick) {
    requireSeekable(tick);
    Keyframe start = keyframes.upTo((int) tick);
    try {
      if (tick < position() || (whyNoUndo == null && start.cursor().position() > position())) {
        cursor.set(start.cursor());
        engine.clock().restore(start.clock());
        start.state().restore();
      }
      while (position() < tick) {
        offerKeyframe();
        driver.repeat();
        if (position() == tick) {
          check();
        }
      }
    } finally {
      engine.jumped();
      offerKeyframe();
    }
  }

  /** Returns the number of the timeline's ticks that have run. */
  public int position() {
    return cursor.position();
  }

  /** Returns whether a check has failed. */
  public boolean hasDiverged() {
    return diverged;
  }

  private void requireSeekable(long tick) {
    engine.requireIdle("seek");
    if (!running) {
      throw new IllegalStateException(
          "This playback was closed, or ended by reset(), load(), play() or verify(). Play it again.");
    }
    if (tick < 0 || tick > tickCount) {
      throw new IllegalArgumentException(
          "tick must be from 0 to " + tickCount + ", but is " + tick);
    }
    if (tick < position() && whyNoUndo != null) {
      throw new IllegalStateException("Seeking back has to undo ticks. " + whyNoUndo);
    }
  }

  private void offerKeyframe() {
    if (whyNoUndo == null) {
      keyframes.offer(cursor);
    }
  }

  private void check() {
    if (!diverged && driver.hasCheck()) {
      uncheckedTicks = 0;
      diverged = driver.differs();
    }
  }
}
