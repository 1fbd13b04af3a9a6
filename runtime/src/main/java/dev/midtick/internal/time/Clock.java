package dev.midtick.internal.time;

/**
 * Game time: the ticks that have run, how far into the next one the game is, and the part of this
 * frame that has not passed yet.
 *
 * <p>Time is counted in <em>units</em>, which are nanoseconds times the tick rate. A tick is {@link
 * #TICK} units at every rate, so nothing is ever rounded.
 */
public final class Clock {
  /** The units in one tick. */
  public static final long TICK = 1_000_000_000L;

  /** The highest tick rate: a tick a microsecond. */
  public static final int MAX_RATE = 1_000_000;

  /** The most units that one frame may add. Leaves room for sums. */
  static final long MAX_UNITS = Long.MAX_VALUE / 4;

  private final Mark now = new Mark();
  private final TimeScale scale = new TimeScale();
  private int nextRate;
  private long phase;
  private long due;
  private long slack;
  private double lastTickSeconds;

  /** A tick boundary that a clock can go back to: its tick count, rate and time. Reusable. */
  public static final class Mark {
    private long ticks;
    private int rate;
    private long ticksAtRate;
    private double secondsAtOtherRates;
    private long variableNanos;

    /** The game's part of the time scale, if a clock saved this mark. */
    private double scale;

    private boolean hasScale;

    /** Creates a mark for {@link Clock#save} to fill. */
    public Mark() {}

    /** Creates a mark from the values of another. */
    public Mark(
        long ticks, int rate, long ticksAtRate, double secondsAtOtherRates, long variableNanos) {
      this.ticks = ticks;
      this.rate = rate;
      this.ticksAtRate = ticksAtRate;
      this.secondsAtOtherRates = secondsAtOtherRates;
      this.variableNanos = variableNanos;
    }

    /** Returns the number of ticks that had run. */
    public long ticks() {
      return ticks;
    }

    /** Returns the rate of the next tick. */
    public int rate() {
      return rate;
    }

    /** Returns the number of fixed ticks since the rate last changed. */
    public long ticksAtRate() {
      return ticksAtRate;
    }

    /** Returns the length of the fixed ticks before that change. */
    public double secondsAtOtherRates() {
      return secondsAtOtherRates;
    }

    /** Returns the length of all variable ticks. */
    public long variableNanos() {
      return variableNanos;
    }

    /** Returns the time scale that a tick had set, or NaN if none had. */
    public double scale() {
      return hasScale ? scale : Double.NaN;
    }

    /** Gives this mark what {@link #scale} returned for another, and returns it. */
    public Mark withScale(double gameScale) {
      scale = gameScale;
      hasScale = true;
      return this;
    }

    private void set(Mark other) {
      ticks = other.ticks;
      rate = other.rate;
      ticksAtRate = other.ticksAtRate;
      secondsAtOtherRates = other.secondsAtOtherRates;
      variableNanos = other.variableNanos;
    }
  }

  /** Creates a clock at tick 0. */
  public Clock(int rate) {
    now.rate = rate;
    nextRate = rate;
  }

  /** Returns the game seconds per real second. */
  public TimeScale scale() {
    return scale;
  }

  /** Returns the number of ticks that have run, which is the number of the next one. */
  public long ticks() {
    return now.ticks;
  }

  /** Returns the rate of the tick that is under way. */
  public int rate() {
    return now.rate;
  }

  /** Returns the rate of the ticks after that one. */
  public int nextRate() {
    return nextRate;
  }

  /** Returns the game time at the last tick boundary, in seconds. */
  public double time() {
    return now.secondsAtOtherRates + now.variableNanos / 1e9 + (double) now.ticksAtRate / now.rate;
  }

  /** Returns the units since the last tick boundary. */
  public long phase() {
    return phase;
  }

  /** Returns {@link #phase} as a fraction of a tick. */
  public double alpha() {
    return (double) phase / TICK;
  }

  /** Returns the length of the last tick, or 0 after a reset or a restore. */
  public double lastTickSeconds() {
    return lastTickSeconds;
  }

  /** Converts units at the present rate. */
  public double seconds(long units) {
    return units / (1e9 * now.rate);
  }

  /** Changes the rate at the next tick boundary, or now if the clock is on one. */
  public void setRate(int rate) {
    nextRate = rate;
    if (phase == 0) {
      adoptNextRate();
    }
  }

  /** Counts from this tick boundary at {@code rate}, even if it is the present one. */
  public void startRate(int rate) {
    nextRate = rate;
    due = atNextRate(due);
    now.secondsAtOtherRates += (double) now.ticksAtRate / now.rate;
    now.ticksAtRate = 0;
    now.rate = rate;
  }

  /**
   * Starts a frame of {@code units}. If it ends within {@code slack} of a boundary, it is on it.
   */
  public void startFrame(long units, long slack) {
    this.due = units;
    this.slack = slack;
  }

  /** Changes how much of this frame is left. */
  public void setDue(long units) {
    due = units;
  }

  /** Returns the units of this frame that have not passed yet. */
  public long due() {
    return due;
  }

  /** Returns whether the rest of this frame reaches the next tick boundary. */
  public boolean reachesBoundary() {
    return due > 0 && phase + due + slack >= TICK;
  }

  /** Returns how many more whole ticks this frame holds, given that a tick has just filled up. */
  public long ticksAfter() {
    return (atNextRate(due) + slack) / TICK;
  }

  /** Lets {@code units} of this frame pass. */
  public void pass(long units) {
    phase += units;
    due = Math.max(0, due - units);
  }

  /** Counts a tick of the fixed length. */
  public void endFixedTick() {
    now.ticksAtRate++;
    if (due <= slack) {
      due = 0;
    }
    endTick();
  }

  /** Counts a tick that is as long as {@link #phase}. */
  public void endVariableTick() {
    now.variableNanos += phase / now.rate;
    endTick();
  }

  /** Gives up the rest of this frame. */
  public void endFrame() {
    due = 0;
  }

  /**
   * Gives up the whole ticks in the rest of this frame, and returns their length in nanoseconds.
   */
  public long dropDueTicks() {
    long dropped = Math.min(due, (phase + due + slack) / TICK * TICK);
    due -= dropped;
    return dropped / now.rate;
  }

  /** Writes the last tick boundary into {@code mark}. */
  public void save(Mark mark) {
    mark.set(now);
    mark.withScale(scale.save());
  }

  /** Returns the last tick boundary. */
  public Mark mark() {
    Mark mark = new Mark();
    save(mark);
    return mark;
  }

  /** Goes to a saved boundary, with the rate and the time scale that the tick after it had. */
  public void restore(Mark mark) {
    if (mark.hasScale) {
      scale.restore(mark.scale);
    }
    now.set(mark);
    nextRate = now.rate;
    phase = 0;
    due = 0;
    lastTickSeconds = 0;
  }

  /** Goes to tick 0 and keeps the chosen rate and time scale. */
  public void reset() {
    Mark start = new Mark();
    start.rate = nextRate;
    restore(start);
  }

  private void endTick() {
    now.ticks++;
    lastTickSeconds = seconds(phase);
    phase = 0;
    adoptNextRate();
  }

  private void adoptNextRate() {
    if (nextRate != now.rate) {
      startRate(nextRate);
    }
  }

  private long atNextRate(long units) {
    if (nextRate == now.rate) {
      return units;
    }
    long nanos = Math.min(units / now.rate, MAX_UNITS / nextRate);
    return nanos * nextRate + units % now.rate * nextRate / now.rate;
  }
}
