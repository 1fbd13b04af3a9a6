package dev.midtick.internal.loop;

import dev.midtick.internal.time.Pacer;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Drives an engine at a steady frame rate, for games without a frame callback of their own. */
public final class Runner {
  private volatile boolean stopAsked;
  private volatile @Nullable Thread thread;
  private final BooleanSupplier done = this::isDone;

  /** Creates a runner that is not running. */
  public Runner() {}

  /** Updates and renders until stopped or interrupted. */
  public <T> void run(Engine<T> engine, int framesPerSecond, Consumer<? super T> draw) {
    engine.requireIdle("run");
    thread = Thread.currentThread();
    try {
      engine.forgetWallClock();
      Pacer pacer = new Pacer(framesPerSecond);
      while (!isDone()) {
        engine.update();
        engine.render(draw);
        pacer.awaitFrame(done);
      }
    } finally {
      thread = null;
      // Cleared here and not at the start, so that a stop cannot be lost to a thread's start-up.
      stopAsked = false;
    }
  }

  private boolean isDone() {
    return stopAsked || Thread.currentThread().isInterrupted();
  }

  /** Ends the run after its present frame. Any thread may call it; an unreal tick is ignored. */
  public void stop() {
    if (TickContext.effectsAllowed()) {
      stopAsked = true;
      LockSupport.unpark(thread);
    }
  }
}
