package dev.midtick.internal.replay;

import dev.midtick.internal.array.ArrayFill;
import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.loop.Engine;
import dev.midtick.internal.loop.ReplayHook;
import dev.midtick.internal.loop.TickContext;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.time.Clock;
import java.io.IOException;
import java.util.Optional;

/**
 * Writes down a loop's real ticks. A tick's input goes to the writer before the tick runs, so it is
 * there whatever the tick does. Nothing that goes wrong here reaches the frame.
 */
public final class Recorder implements ReplayHook {
  private static final double FLUSH_SECONDS = 0.5;
  private static final double VALUES_CHECKED_PER_SECOND = 50_000_000;

  private final Engine<?> engine;
  private final ReplayWriter writer;
  private final RecordingFailure failure;
  private final Encoder encoder;
  private final InputFrame[] inputs;
  private final CheckBudget budget = new CheckBudget(VALUES_CHECKED_PER_SECOND);
  private final Sink entries = new Sink();
  private final Clock.Mark now = new Clock.Mark();

  /** The state after the last tick, which the game may have changed by the time it closes. */
  private final StateChecker latest;

  private Thread loopThread = Thread.currentThread();
  private float dt;
  private double unflushedSeconds;
  private boolean inTick;
  private boolean closeAsked;

  Recorder(
      Engine<?> engine,
      Header header,
      ReplayWriter writer,
      RecordingFailure failure,
      StateChecker latest) {
    this.latest = latest;
    this.engine = engine;
    this.writer = writer;
    this.failure = failure;
    encoder = new Encoder(header);
    inputs = new InputFrame[engine.players().size()];
    ArrayFill.setAll(inputs, player -> engine.players().get(player).real());
  }

  @Override
  public boolean isRunning() {
    return writer.isOpen();
  }

  @Override
  public synchronized void beforeTick() {
    inTick = true;
    engine.clock().save(now);
    writeTick(now, inputs);
  }

  @Override
  public synchronized void confirmed(Clock.Mark start, InputFrame[] frames, SavedState after) {
    writeTick(start, frames);
    latest.use(after);
    endTick(false);
  }

  @Override
  public synchronized void interrupt(String why) {
    fail(new IllegalStateException(why));
  }

  private void writeTick(Clock.Mark start, InputFrame[] frames) {
    loopThread = Thread.currentThread();
    dt = Format.dt(start.rate());
    entries.truncate(0);
    try {
      encoder.tick(entries, start, frames);
      writer.append(entries);
    } catch (IOException e) {
      fail(e);
    }
  }

  @Override
  public synchronized void afterTick(boolean threw) {
    inTick = false;
    if (threw) {
      writer.flush(); // Before the checksum, which needs memory that may have run out.
    }
    endTick(true);
  }

  private void endTick(boolean captures) {
    try {
      if (captures) {
        capture();
      }
      if (isRunning() && budget.allows(dt)) {
        writer.check(latest.checksum());
        budget.spend(latest.work());
      }
    } catch (RuntimeException e) {
      fail(e);
    }
    pass(dt);
    if (closeAsked) {
      end();
    }
  }

  @Override
  public synchronized void rewound(int ticks) {
    entries.truncate(0);
    try {
      encoder.rewind(entries, ticks);
      writer.append(entries);
      capture();
    } catch (IOException | RuntimeException e) {
      fail(e);
    }
    pass(ticks * (double) dt);
  }

  @Override
  public synchronized void end() {
    entries.truncate(0);
    // A checksum uses the loop's type registry, which is not for two threads at once.
    if (isRunning() && latest.hasState() && Thread.currentThread() == loopThread) {
      Encoder.checkedEnd(entries, latest.checksum());
    } else {
      entries.u8(Format.END);
    }
    writer.append(entries);
    writer.close();
    latest.clear();
  }

  /** Ends the recording now, or after the real tick that calls this, and reports a failure. */
  public synchronized void close() {
    if (TickContext.effectsAllowed()) {
      closeAsked = true;
      if (!inTick || Thread.currentThread() != loopThread) {
        end();
      }
      failure.throwOnce();
    }
  }

  /** Returns what stopped the recording early. */
  public Optional<RuntimeException> failure() {
    return failure.failure();
  }

  private void capture() {
    if (isRunning()) {
      latest.capture();
    }
  }

  private void pass(double seconds) {
    unflushedSeconds += seconds;
    if (unflushedSeconds >= FLUSH_SECONDS) {
      unflushedSeconds = 0;
      writer.flush();
    }
  }

  private void fail(Exception cause) {
    failure.note(cause);
    writer.close();
    latest.clear();
  }
}
