package dev.midtick.internal.loop;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What is behind the public {@code Tick}, and what kind of tick each thread is in. */
public final class TickContext {
  private static final ThreadLocal<Depth> DEPTH =
      new ThreadLocal<>() {
        @Override
        protected Depth initialValue() {
          return new Depth();
        }
      };

  private Effects effects = new Effects();
  private TickKind kind = TickKind.REAL;
  private long number;
  private double time;
  private float dt;
  private boolean isContinuation;
  private Phase phase = Phase.BETWEEN_TICKS;
  private @Nullable Consumer<Object> keyListener;

  private enum Phase {
    BETWEEN_TICKS,
    TICKING,
    PLAYING_EFFECT,
    /** Of a tick that the game made itself, which has no start and no end. */
    WITHOUT_LOOP
  }

  /** Counts, because a tick may drive another loop, whose ticks are then just as unreal. */
  private static final class Depth {
    int all;
    int silent;
  }

  /** Creates a context for a loop, which describes no tick yet. */
  public TickContext() {}

  /** Returns a real tick that belongs to no loop. */
  public static TickContext withoutLoop(long number, double time, float dt) {
    TickContext context = new TickContext();
    context.set(TickKind.REAL, number, time, dt, false);
    context.phase = Phase.WITHOUT_LOOP;
    return context;
  }

  /** Returns whether every tick that this thread is in, if any, is real or is playing an effect. */
  public static boolean effectsAllowed() {
    return DEPTH.get().silent == 0;
  }

  /** Returns whether this thread is in a tick of any loop. */
  public static boolean isTicking() {
    return DEPTH.get().all > 0;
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

  /** Returns whether the state has already had an earlier part of this tick. */
  public boolean isContinuation() {
    return isContinuation;
  }

  /** Plays an effect, unless this tick number has or this run has no effects. */
  public <K> void effect(K key, Consumer<? super K> play, @Nullable Consumer<? super K> cancel) {
    requireTick("effect");
    if (keyListener != null) {
      keyListener.accept(key);
    }
    if (playsEffects() && effects.isFirst(key, cancel, kind.mayBeFinal())) {
      Phase before = phase;
      phase = Phase.PLAYING_EFFECT;
      DEPTH.get().silent -= ownSilence();
      try {
        play.accept(key);
      } finally {
        DEPTH.get().silent += ownSilence();
        phase = before;
      }
    }
  }

  /** Has {@code action} run once this tick is final. */
  public void whenConfirmed(Runnable action) {
    requireTick("whenConfirmed");
    if (!kind.mayBeFinal() || !playsEffects()) {
      return;
    }
    if (phase == Phase.WITHOUT_LOOP) {
      action.run();
    } else {
      effects.addWhenConfirmed(action);
    }
  }

  void set(TickKind kind, long number, double time, float dt, boolean isContinuation) {
    this.kind = kind;
    this.number = number;
    this.time = time;
    this.dt = dt;
    this.isContinuation = isContinuation;
  }

  Effects effects() {
    return effects;
  }

  /** Has the next runs note their effects in another place, as those of another tick number. */
  void useEffects(Effects effects) {
    this.effects = effects;
  }

  /** Returns the kind of the tick that is running, or null between ticks. */
  @Nullable TickKind running() {
    return phase == Phase.BETWEEN_TICKS ? null : kind;
  }

  boolean isPlayingEffect() {
    return phase == Phase.PLAYING_EFFECT;
  }

  /** Shows {@code listener} the key of each call to {@link #effect}, played or not. */
  void listen(@Nullable Consumer<Object> listener) {
    keyListener = listener;
  }

  void enter() {
    phase = Phase.TICKING;
    nest(1);
  }

  void leave() {
    phase = Phase.BETWEEN_TICKS;
    nest(-1);
  }

  private void requireTick(String call) {
    if (phase == Phase.BETWEEN_TICKS || phase == Phase.PLAYING_EFFECT) {
      throw new IllegalStateException(
          call
              + "() was called "
              + (phase == Phase.BETWEEN_TICKS ? "after its tick had ended" : "from an effect")
              + ". Call it from the tick's own code; anywhere else, just do the thing.");
    }
  }

  private boolean playsEffects() {
    return (kind.mayBeFinal() || kind == TickKind.PREDICTED) && DEPTH.get().silent == ownSilence();
  }

  private int ownSilence() {
    return kind == TickKind.REAL ? 0 : 1;
  }

  private void nest(int by) {
    Depth depth = DEPTH.get();
    depth.all += by;
    depth.silent += by * ownSilence();
  }
}
