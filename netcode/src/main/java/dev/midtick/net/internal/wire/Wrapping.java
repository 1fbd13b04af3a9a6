package dev.midtick.net.internal.wire;

/** Counters of which a packet carries only the low bits. */
final class Wrapping {
  private Wrapping() {}

  /** Returns the number nearest to {@code near} that has the low {@code bits} of {@code low}. */
  static long nearest(long near, long low, int bits) {
    int unused = Long.SIZE - bits;
    return near + ((low - near) << unused >> unused);
  }
}
