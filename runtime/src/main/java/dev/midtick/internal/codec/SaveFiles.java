package dev.midtick.internal.codec;

import dev.midtick.internal.platform.Log;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Puts all reading and writing of save files in one order: that of the calls. */
public final class SaveFiles {
  private static final long IDLE_MILLIS = 200;
  private static final ThreadLocal<Boolean> IS_WRITER = new ThreadLocal<>();

  /** Null until the first such save, since Android lacks the class before API 24. */
  private static volatile @Nullable CompletableFuture<?> last;

  private SaveFiles() {}

  /**
   * Reads something from the start of a file.
   *
   * @param <R> what it reads
   */
  public interface Reader<R> {
    /** Reads from a stream, which the caller closes. */
    R read(InputStream in) throws IOException;
  }

  /** A class of its own, so that a game that only uses streams needs no threads. */
  private static final class Writer {
    /** Its thread is no daemon, so that a game that ends still finishes its saves. */
    static final Executor QUEUE =
        new ThreadPoolExecutor(
            0,
            1,
            IDLE_MILLIS,
            TimeUnit.MILLISECONDS,
            new LinkedBlockingQueue<>(),
            SaveFiles::newWriter);
  }

  private static Thread newWriter(Runnable work) {
    Thread thread = new Thread(work, "Midtick saves");
    thread.setDaemon(false);
    return thread;
  }

  /** Writes a file on another thread, after those that were asked for earlier. */
  public static synchronized CompletableFuture<Void> writeLater(PendingSave save, Path file) {
    CompletableFuture<Boolean> over = new CompletableFuture<>();
    CompletableFuture<Void> result = new CompletableFuture<>();
    Writer.QUEUE.execute(
        () -> {
          IS_WRITER.set(true);
          try {
            save.writeTo(file);
            over.complete(true);
            result.complete(null);
          } catch (Throwable e) {
            // For the games that never look at the future.
            if (result.getNumberOfDependents() == 0) {
              Log.warn("saveAsync to " + file + " failed: " + e);
            }
            over.complete(false);
            result.completeExceptionally(e);
          }
        });
    last = over;
    return result;
  }

  /** Writes a file on this thread, after those that were asked for earlier. */
  public static void write(PendingSave save, Path file) throws IOException {
    awaitEarlier();
    save.writeTo(file);
  }

  /** Reads a file, once the saves that were asked for earlier are written. */
  public static <R> R read(Path file, Reader<R> reader) throws IOException {
    awaitEarlier();
    try (InputStream in = Files.newInputStream(file)) {
      return read("the save file " + file, in, reader);
    }
  }

  /** Reads a stream, and puts {@code what} it is before the cause of a failure. */
  public static <R> R read(String what, InputStream in, Reader<R> reader) throws IOException {
    try {
      return reader.read(in);
    } catch (IOException e) {
      throw new IOException("Midtick cannot load " + what + ": " + oneLine(e.getMessage()), e);
    }
  }

  /** Makes a text safe to show. A stranger's names get into messages. */
  public static String oneLine(@Nullable String message) {
    String line = String.valueOf(message).replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?");
    return line.length() <= 2000
        ? line
        : line.substring(0, 1000) + " ... " + line.substring(line.length() - 1000);
  }

  /** A callback of a finished save runs on the writer's thread, which must not wait for itself. */
  private static void awaitEarlier() {
    CompletableFuture<?> earlier = last;
    if (earlier != null && IS_WRITER.get() == null) {
      earlier.join();
    }
  }
}
