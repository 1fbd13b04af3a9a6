package dev.midtick;

import dev.midtick.internal.loop.TickContext;
import dev.midtick.internal.loop.TickKind;

/**
 * The tick that is running. A loop passes the same instance every time, so keep its values, not the
 * object.
 */
public final class Tick {
  private final TickContext context;

  Tick(TickContext context) {
    this.context = context;
  }

  /**
   * Returns a real tick, for tests and hand-written loops. It has the {@link #time()} that a loop
   * with a constant {@code dt} would give it.
   *
   * @throws IllegalArgumentException if {@code number} is negative or {@code dt} is not a finite
   *     number above 0
   */
  public static Tick of(long number, float dt) {
    if (number < 0) {
      throw new IllegalArgumentException("number must be 0 or more, but is " + number);
    }
    if (!(dt > 0) || Float.isInfinite(dt)) {
      throw new IllegalArgumentException("dt must be finite and above 0, but is " + dt);
    }
    // 1f / 60 stands for a sixtieth; multiplying by it would magnify its rounding error.
    double rate = Math.rint(1.0 / dt);
    double time = (float) (1 / rate) == dt ? number / rate : number * (double) dt;
    TickContext context = new TickContext();
    context.set(TickKind.REAL, number, time, dt);
    return new Tick(context);
  }

  /**
   * Returns false while this thread runs a predicted tick, or repeats one that has already
   * happened. Guard whatever cannot be undone with it: sounds, saves, messages.
   */
  public static boolean effectsAllowed() {
    return TickContext.effectsAllowed();
  }

  /** Returns the seconds to advance by. Always above 0, and not changed by the time scale. */
  public float dt() {
    return context.dt();
  }

  /** Returns this tick's number, from 0. A predicted tick has that of the next real one. */
  public long number() {
    return context.number();
  }

  /** Returns the game time in seconds at the start of this tick. It does not drift. */
  public double time() {
    return context.time();
  }

  /** Returns whether this tick is only for the picture, and will be undone. */
  public boolean isPredicted() {
    return context.kind() == TickKind.PREDICTED;
  }

  @Override
  public String toString() {
    return (isPredicted() ? "predicted tick " : "tick ") + number() + " (dt " + dt() + ")";
  }
}
