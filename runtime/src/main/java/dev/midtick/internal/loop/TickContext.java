package dev.midtick.internal.loop;

/** The values behind the public {@code Tick}, and what kind of tick each thread is in. */
public final class TickContext {
  private static final ThreadLocal<Depth> DEPTH = ThreadLocal.withInitial(Depth::new);

  private TickKind kind = TickKind.REAL;
  private long number;
  private double time;
  private float dt;

  /** Counts, because a tick may drive another loop, whose ticks are then just as unreal. */
  private static final class Depth {
    int all;
    int silent;
  }

  /** Creates a context that describes no tick yet. */
  public TickContext() {}

  /** Returns whether every tick that this thread is in, if any, is real. */
  public static boolean effectsAllowed() {
    return DEPTH.get().silent == 0;
  }

  /** Returns whether this thread is in a tick of any loop. */
  public static boolean isTicking() {
    return DEPTH.get().all > 0;
  }

  /** Describes the next tick. */
  public void set(TickKind kind, long number, double time, float dt) {
    this.kind = kind;
    this.number = number;
    this.time = time;
    this.dt = dt;
  }

  /** Returns why the tick runs. */
  public TickKind kind() {
    return kind;
  }

  /** Returns the tick's number. */
  public long number() {
    return number;
  }

  /** Returns the game time at the start of the tick, in seconds. */
  public double time() {
    return time;
  }

  /** Returns the tick's length in seconds. */
  public float dt() {
    return dt;
  }

  void enter() {
    nest(1);
  }

  void leave() {
    nest(-1);
  }

  private void nest(int by) {
    Depth depth = DEPTH.get();
    depth.all += by;
    if (kind != TickKind.REAL) {
      depth.silent += by;
    }
  }
}
