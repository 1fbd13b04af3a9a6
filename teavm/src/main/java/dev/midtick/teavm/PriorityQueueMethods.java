package dev.midtick.teavm;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Takes from a {@link java.util.PriorityQueue} as the JDK does. TeaVM chooses the other of two
 * equal children, so ties would come out in another order.
 */
@SuppressWarnings("NullAway.Init") // The fields stand for the queue's own.
abstract class PriorityQueueMethods {
  @Nullable Object[] data;
  Comparator<@Nullable Object> comparator;
  int size;
  int version;

  public @Nullable Object poll() {
    if (size == 0) {
      return null;
    }
    Object head = data[0];
    closeGap(0);
    return head;
  }

  public boolean remove(@Nullable Object item) {
    for (int i = 0; item != null && i < size; i++) {
      if (item.equals(data[i])) {
        closeGap(i);
        return true;
      }
    }
    return false;
  }

  /** Moves the last item into a gap, and from there down or up to where it belongs. */
  private void closeGap(int start) {
    version++;
    Object last = data[--size];
    data[size] = null;
    if (start == size) {
      return;
    }
    int gap = start;
    for (int child = 2 * gap + 1; child < size; child = 2 * gap + 1) {
      boolean right = child + 1 < size && comparator.compare(data[child], data[child + 1]) > 0;
      int least = right ? child + 1 : child;
      if (comparator.compare(last, data[least]) <= 0) {
        break;
      }
      data[gap] = data[least];
      gap = least;
    }
    while (gap > 0 && gap <= start && comparator.compare(last, data[(gap - 1) / 2]) < 0) {
      data[gap] = data[(gap - 1) / 2];
      gap = (gap - 1) / 2;
    }
    data[gap] = last;
  }
}
