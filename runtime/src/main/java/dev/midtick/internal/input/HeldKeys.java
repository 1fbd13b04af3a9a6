package dev.midtick.internal.input;

import java.util.Arrays;

/** The keys that hold one action down. */
final class HeldKeys {
  private long[] keys = new long[4];
  private int size;

  /** Presses or releases a key, and returns whether any is down. */
  boolean set(long key, boolean isDown) {
    int at = 0;
    while (at < size && keys[at] != key) {
      at++;
    }
    if (isDown && at == size) {
      if (size == keys.length) {
        keys = Arrays.copyOf(keys, 2 * size);
      }
      keys[size++] = key;
    } else if (!isDown && at < size) {
      keys[at] = keys[--size];
    }
    return size > 0;
  }

  void clear() {
    size = 0;
  }
}
