package dev.midtick.libraries;

import java.util.Arrays;

/** Counts what listeners hear, and keeps a hash of the order. */
public final class Events {
  private final int[] counts;
  private long hash;

  public Events(int kinds) {
    counts = new int[kinds];
  }

  public void add(int kind, long detail) {
    counts[kind]++;
    hash = (hash * 31 + kind) * 31 + detail;
  }

  public int fewest() {
    return Arrays.stream(counts).min().orElseThrow();
  }

  @Override
  public String toString() {
    return Arrays.toString(counts) + " " + hash;
  }
}
