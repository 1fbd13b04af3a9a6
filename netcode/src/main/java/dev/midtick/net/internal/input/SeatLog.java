package dev.midtick.net.internal.input;

/** The {@link Changes} of one seat for a run of ticks. It allocates only to grow. */
public final class SeatLog {
  /** The ticks in a log that is full. */
  public static final int MOST_TICKS = 32_768;

  private static final int MOST_BYTES = 1 << 20;

  private byte[] bytes = new byte[2048];

  /** Where in {@link #bytes} each tick from {@link #origin} on starts, and where the last ends. */
  private int[] starts = new int[512];

  private long origin;
  private long first;
  private long end;

  /** Returns the tick after the last, which is the first that is not known. */
  public long end() {
    return end;
  }

  /** Returns how full it is: 1 at the limit of its ticks or its bytes. */
  public double fullness() {
    return Math.max(
        (double) (end - first) / MOST_TICKS, (double) (start(end) - start(first)) / MOST_BYTES);
  }

  /** Returns the bytes that {@link #start} refers to, until the next change. */
  public byte[] array() {
    return bytes;
  }

  /** Returns where a tick's changes start. */
  public int start(long tick) {
    return starts[(int) (tick - origin)];
  }

  /** Returns how many bytes a tick's changes have. */
  public int length(long tick) {
    return start(tick + 1) - start(tick);
  }

  /** Returns the first tick from {@code tick} on that has changes, or {@link #end}. */
  public long nextChange(long tick) {
    long next = tick;
    while (next < end && length(next) == 0) {
      next++;
    }
    return next;
  }

  void startAt(long tick) {
    origin = tick;
    first = tick;
    end = tick;
    starts[0] = 0;
  }

  void append(byte[] source, int from, int length) {
    if (end - origin + 1 == starts.length || start(end) + length > bytes.length) {
      makeRoom(length);
    }
    int at = start(end++);
    System.arraycopy(source, from, bytes, at, length);
    starts[(int) (end - origin)] = at + length;
  }

  void dropBefore(long tick) {
    first = Math.max(first, Math.min(tick, end));
  }

  /** Moves what is held to the front, and leaves at least as much room again. */
  private void makeRoom(int length) {
    int shift = start(first);
    int used = start(end) - shift;
    int count = (int) (end - first) + 1;
    byte[] newBytes = 2 * (used + length) > bytes.length ? new byte[3 * (used + length)] : bytes;
    int[] newStarts = 2 * count > starts.length ? new int[3 * count] : starts;
    System.arraycopy(bytes, shift, newBytes, 0, used);
    for (int i = 0; i < count; i++) {
      newStarts[i] = start(first + i) - shift;
    }
    bytes = newBytes;
    starts = newStarts;
    origin = first;
  }
}
