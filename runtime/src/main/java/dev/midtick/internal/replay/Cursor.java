package dev.midtick.internal.replay;

import dev.midtick.internal.input.InputFrame;
import java.io.IOException;

/** A place in a {@link Timeline}, with the tick that comes next already decoded. */
final class Cursor {
  /** Stands for a whole tick until the rate is known. No tick is longer. */
  private static final float WHOLE = 1;

  private final Timeline timeline;
  private final Entry entry;
  private final Baseline baseline;
  private final InputFrame input;
  private Source in;
  private int nextStretch;
  private int position;
  private int rate;
  private boolean startsRate;
  private int check;

  /** Creates a cursor before the first tick. */
  Cursor(Timeline timeline) {
    int actions = timeline.header().actionCount();
    this.timeline = timeline;
    entry = new Entry(actions);
    baseline = new Baseline(actions);
    input = new InputFrame(actions);
    in = timeline.contentAt(0);
    rate = timeline.header().clock().rate();
    decode();
  }

  /** Returns the number of ticks passed, which is the index of the next. */
  int position() {
    return position;
  }

  boolean hasTick() {
    return position < timeline.tickCount();
  }

  /** Returns the next tick's input, with the actions of all players in the header's order. */
  InputFrame input() {
    return input;
  }

  int rate() {
    return rate;
  }

  /** Returns whether the next tick is the first after a change of rate. */
  boolean startsRate() {
    return startsRate;
  }

  /** Returns the check of the state after the next tick, or {@link Entry#NO_CHECK}. */
  int check() {
    return check;
  }

  void advance() {
    position++;
    decode();
  }

  /** Goes to where another cursor of the same timeline is. */
  void set(Cursor other) {
    baseline.set(other.baseline);
    input.set(other.input);
    in = other.in.at(other.in.position());
    nextStretch = other.nextStretch;
    position = other.position;
    rate = other.rate;
    startsRate = other.startsRate;
    check = other.check;
  }

  private void decode() {
    if (timeline.stretches().startsAt(nextStretch, position)) {
      in = timeline.contentAt(timeline.stretches().offset(nextStretch++));
      baseline.clear();
    }
    baseline.fill(input, WHOLE);
    startsRate = false;
    check = Entry.NO_CHECK;
    try {
      if (hasTick()) {
        readTick();
      }
    } catch (IOException e) {
      throw new AssertionError("The timeline has checked every entry", e);
    }
    for (int i = 0; i < input.size(); i++) {
      float held = Math.min(input.heldSeconds(i), Format.dt(rate));
      input.setButton(i, input.isDown(i), input.presses(i), input.releases(i), held);
    }
  }

  private void readTick() throws IOException {
    for (entry.read(in); entry.kind != Format.TICK; entry.read(in)) {
      apply(entry.action);
    }
    check = entry.check;
    if (check == Entry.NO_CHECK && in.nextIs(Format.CHECK) && in.remaining() > Short.BYTES) {
      entry.read(in);
      check = entry.check;
    }
  }

  private void apply(int action) {
    switch (entry.kind) {
      case Format.BUTTON -> {
        boolean down = entry.has(Format.DOWN);
        float held = entry.has(Format.HAS_HELD) ? entry.value : down ? WHOLE : 0;
        input.setButton(action, down, entry.presses, entry.releases, held);
        baseline.down[action] = entry.has(Format.STAYS_DOWN);
      }
      case Format.AXIS -> {
        input.setAnalog(action, entry.value, input.delta(action));
        baseline.axes[action] = entry.value;
      }
      case Format.DELTA -> input.setAnalog(action, input.axis(action), entry.value);
      case Format.RATE -> {
        rate = entry.count;
        startsRate = true;
      }
      default -> {}
    }
  }
}
