package dev.midtick;

import static java.util.Objects.requireNonNull;

import dev.midtick.internal.loop.TickContext;
import java.util.function.Consumer;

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
   * with a constant {@code dt} would give it, and runs {@link #whenConfirmed} actions at once.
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
    return new Tick(TickContext.withoutLoop(number, time, dt));
  }

  /**
   * Returns false while this thread runs a predicted tick, or repeats one that has already
   * happened, as a match does to correct one. Guard whatever cannot be undone with it: sounds,
   * saves, messages. It is true inside an {@link #effect}.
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
    return context.kind().isPredicted();
  }

  /**
   * Returns whether this is a later part of a predicted tick, whose earlier part the state has
   * already had under the same {@link #number()}. Guard with it what happens once in a tick,
   * whatever its length.
   */
  public boolean isContinuation() {
    return context.isContinuation();
  }

  /**
   * Calls {@code play} now, unless an earlier call under this tick's number had an equal key. So a
   * sound comes with the first picture of its cause, predicted or real, and comes once. Nothing
   * plays in a seek, in {@link GameLoop#verify} or for the {@link Doctor}.
   *
   * <p>{@code play} must not change saved state.
   *
   * @param key tells this tick's effects apart, and must be equal in each run of it: an enum
   *     constant, a record of ids, or an object that is older than the tick
   * @throws IllegalStateException if it is not called from the tick's own code
   */
  public <K> void effect(K key, Consumer<? super K> play) {
    context.effect(requireNonNull(key, "key"), requireNonNull(play, "play"), null);
  }

  /**
   * Like {@link #effect(Object, Consumer)}, and takes back a wrong prediction: {@code cancel} gets
   * the key if the effect has played and the real tick lacks it, or is skipped by a rewind, a seek
   * or a reset. In a match, the run that counts is the final one.
   */
  public <K> void effect(K key, Consumer<? super K> play, Consumer<? super K> cancel) {
    context.effect(
        requireNonNull(key, "key"), requireNonNull(play, "play"), requireNonNull(cancel, "cancel"));
  }

  /**
   * Runs {@code action} after this tick, if this is its real run; in a match, once it is known to
   * be the final one. It is for what cannot be taken back, such as an achievement, and must not
   * change saved state. Nothing runs in a seek, in {@link GameLoop#verify} or for the {@link
   * Doctor}.
   *
   * @throws IllegalStateException if it is not called from the tick's own code
   */
  public void whenConfirmed(Runnable action) {
    context.whenConfirmed(requireNonNull(action, "action"));
  }

  @Override
  public String toString() {
    return (isPredicted() ? "predicted tick " : "tick ") + number() + " (dt " + dt() + ")";
  }
}
