package dev.midtick.internal.input;

import java.util.Arrays;

/** The earlier values of one axis, by the events of an {@link EventLog} that saw them. */
final class AxisHistory {
  /** For each value, the first event that came after it was left. They rise. */
  private int[] ends = new int[16];

  private float[] values = new float[16];
  private int size;

  /** Notes a value that was left before event {@code end}, unless no new event can have seen it. */
  void add(int end, float value) {
    if (size > 0 && ends[size - 1] == end) {
      return;
    }
    if (size == ends.length) {
      ends = Arrays.copyOf(ends, 2 * size);
      values = Arrays.copyOf(values, 2 * size);
    }
    ends[size] = end;
    values[size++] = value;
  }

  /** Appends the history of a log whose events that fitted are now {@code first} to {@code end}. */
  void addAll(AxisHistory other, int first, int end) {
    for (int i = 0; i < other.size; i++) {
      add(Math.min(first + other.ends[i], end), other.values[i]);
    }
  }

  /** Returns the value that an event saw, or {@code last} if the axis has not moved since. */
  float at(int event, float last) {
    int found = Arrays.binarySearch(ends, 0, size, event + 1);
    int index = found < 0 ? ~found : found;
    return index < size ? values[index] : last;
  }

  void clear() {
    size = 0;
  }
}
