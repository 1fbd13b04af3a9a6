package dev.midtick.internal.replay;

import dev.midtick.internal.bytes.Sink;
import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Collects entries and writes them out in blocks. The loop's thread does so by game time. A thread
 * of the writer's own does so by real time, for a game that is paused, slowed or stuck in a tick.
 *
 * <p>After a failed write it is closed and ignores all calls, so the file stays a true prefix.
 */
final class ReplayWriter {
  /** With the write itself, this keeps what a killed process loses below a second. */
  private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(700);

  private final Blocks blocks;
  private final Closeable file;
  private final Consumer<Exception> onFailure;
  private final Sink pending = new Sink();
  private long lastWrite = System.nanoTime();
  private boolean open = true;

  /**
   * Goes on after the header, and closes {@code file} at the end. {@code onFailure} hears of a
   * write that fails, on any thread.
   */
  ReplayWriter(Blocks blocks, Closeable file, Consumer<Exception> onFailure) {
    this.blocks = blocks;
    this.file = file;
    this.onFailure = onFailure;
  }

  /** Starts the thread that writes what has waited too long. It ends when the writer closes. */
  void startTimer() {
    Thread timer = new Thread(this::flushWhenStale, "Midtick recording");
    timer.setDaemon(true);
    timer.start();
  }

  synchronized boolean isOpen() {
    return open;
  }

  synchronized void append(Sink entries) {
    if (open) {
      pending.append(entries.array(), 0, entries.size());
    }
  }

  /** Adds a check to the tick that was appended last. */
  synchronized void check(long checksum) {
    if (pending.size() > 0) {
      Encoder.checkLastTick(pending, checksum);
    } else if (open) {
      // The timer wrote the tick while it ran.
      pending.u8(Format.CHECK);
      pending.fixed(checksum & Format.CHECK_MASK, Short.BYTES);
    }
  }

  synchronized void flush() {
    try {
      if (open && pending.size() > 0) {
        blocks.write(pending);
      }
    } catch (IOException | RuntimeException e) { // A game's own stream may throw either.
      pending.truncate(0);
      onFailure.accept(e);
      close();
    }
    pending.truncate(0);
    lastWrite = System.nanoTime();
  }

  synchronized void close() {
    flush();
    if (open) {
      open = false;
      notifyAll();
      try {
        file.close();
      } catch (IOException e) {
        onFailure.accept(e);
      }
    }
  }

  private synchronized void flushWhenStale() {
    try {
      while (open) {
        long left = lastWrite + PATIENCE_NANOS - System.nanoTime();
        if (left > 0) {
          TimeUnit.NANOSECONDS.timedWait(this, left);
        } else {
          flush();
        }
      }
    } catch (InterruptedException e) {
      // A container is shutting down. The loop's thread still writes by game time.
      flush();
    }
  }
}
