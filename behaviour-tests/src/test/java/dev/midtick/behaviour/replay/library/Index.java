package dev.midtick.behaviour.replay.library;

/** Stands for a library's class that writes to itself when it is only read. */
public final class Index {
  public int size;
  public int lookups;

  /** Returns the size. */
  public int lookUp() {
    lookups++;
    return size;
  }
}
