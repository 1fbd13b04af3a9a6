package dev.midtick.internal.array;

import java.util.Arrays;

/** A growing stack of ints. */
public final class IntStack {
  private int[] items = {};
  private int size;

  /** Creates an empty stack. */
  public IntStack() {}

  /** Creates an empty stack that takes this many items before it grows. */
  public IntStack(int capacity) {
    items = new int[capacity];
  }

  /** Adds to the top. */
  public void push(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, size + size / 2 + 8);
    }
    items[size++] = item;
  }

  /** Takes from the top. */
  public int pop() {
    return items[--size];
  }

  /** Returns the item {@code index} places from the bottom. */
  public int get(int index) {
    return items[index];
  }

  /** Replaces the item {@code index} places from the bottom. */
  public void set(int index, int item) {
    items[index] = item;
  }

  /** Returns how many items there are. */
  public int size() {
    return size;
  }

  /** Returns whether there are no items. */
  public boolean isEmpty() {
    return size == 0;
  }

  /** Removes all items. */
  public void clear() {
    size = 0;
  }
}
