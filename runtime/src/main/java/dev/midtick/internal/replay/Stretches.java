package dev.midtick.internal.replay;

import java.util.Arrays;

/**
 * The runs of entries that no rewind has undone. Each starts at a tick and an offset, and lasts
 * until the tick where the next one starts.
 */
final class Stretches {
  private int[] ticks = new int[8];
  private int[] offsets = new int[8];
  private int size;

  /** Makes the entries at {@code offset} stand for {@code tick} and all after it. */
  void start(int tick, int offset) {
    while (size > 0 && ticks[size - 1] >= tick) {
      size--;
    }
    if (size == ticks.length) {
      ticks = Arrays.copyOf(ticks, 2 * size);
      offsets = Arrays.copyOf(offsets, 2 * size);
    }
    ticks[size] = tick;
    offsets[size++] = offset;
  }

  boolean startsAt(int stretch, long tick) {
    return stretch < size && ticks[stretch] == tick;
  }

  int offset(int stretch) {
    return offsets[stretch];
  }
}
